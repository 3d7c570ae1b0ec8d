import { sql } from 'kysely';
import type { ProductChange } from '@shared/api/catalogue/product-bulk';
import { LIMITS } from '@shared/api/rules/limits';
import { toMinor } from '@shared/money/money';
import { toPercent, toRate } from '@shared/money/pricing';
import { asMoney, msg, type Phrase, type Value, type Words } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { obstacleToDeleting } from '@server/catalogue/stock/holding/backorders';
import { ensureFitsCurrency } from '@server/store/settings/currency';
import { removeProducts } from '../write-products';
import { addPercent } from './bulk-prices';
import { setColumns, type BulkRow, type BulkRule } from './bulk-rule';
import { backorderRule, weightRule } from './delivery-changes';

export function ruleFor(change: ProductChange, currency: string): BulkRule {
  const minor = (what: Phrase, amount: number): number => {
    ensureFitsCurrency(what, amount, currency);
    return toMinor(amount, currency);
  };
  const moved = (by: number, size: Value) => (what: Words) =>
    by < 0
      ? msg('Lowered the price of {what} by {size}', { what, size })
      : msg('Raised the price of {what} by {size}', { what, size });

  switch (change.action) {
    case 'setPrice': {
      const price = minor(msg('The price'), change.price);
      const summary = (what: Words): Phrase =>
        msg('Set the price of {what} to {price}', { what, price: asMoney(price, currency) });
      return { summary, ...priceRule(() => price, currency) };
    }
    case 'addAmount': {
      const amount = minor(msg('The amount'), change.amount);
      const summary = moved(amount, asMoney(Math.abs(amount), currency));
      return { summary, ...priceRule((price) => (price ? price + amount : null), currency) };
    }
    case 'addPercent': {
      const { percent } = change;
      const summary = moved(percent, asPercent(Math.abs(percent)));
      const priceAfter = (price: number): number | null =>
        price ? addPercent(price, percent) : null;
      return { summary, ...priceRule(priceAfter, currency) };
    }
    case 'setCategory':
      return categoryRule(change.category);
    case 'setTaxRate':
      return taxRule(change.taxRate === null ? null : toRate(change.taxRate));
    case 'setWeight':
      return weightRule(change.weight);
    case 'setBackorders':
      return backorderRule(change);
    case 'publish':
      return PUBLISH;
    case 'unpublish':
      return UNPUBLISH;
    case 'delete':
      return DELETE;
  }
}

const asPercent = (percent: number): Phrase => msg('{percent, number, ::.####}%', { percent });

const unpriced = (row: BulkRow): Phrase =>
  msg('{name} has no price yet', { name: labelOfRow(row) });

function priceRule(
  /** Null where there is no price to start from. */
  priceAfter: (price: number) => number | null,
  currency: string,
): Omit<BulkRule, 'summary'> {
  const show = (price: number): Phrase => msg('{amount}', { amount: asMoney(price, currency) });
  const newPrice = (row: BulkRow): number => priceAfter(row.price) ?? row.price;
  return {
    obstacle(row) {
      const price = priceAfter(row.price);
      if (price === null) return unpriced(row);
      if (price <= 0) {
        return msg('{name} would cost {price}, and a price must be above zero', {
          name: labelOfRow(row),
          price: show(price),
        });
      }
      if (price > toMinor(LIMITS.price, currency)) {
        return msg('{name} would cost more than the highest price', { name: labelOfRow(row) });
      }
      return price === row.price
        ? msg('{name} stays at {price}', { name: labelOfRow(row), price: show(price) })
        : null;
    },
    describe: (row) => ({
      before: row.price ? show(row.price) : msg('No price'),
      after: row.publishes_when_priced
        ? msg('{price}, published', { price: show(newPrice(row)) })
        : show(newPrice(row)),
    }),
    async apply(tx, rows) {
      const prices = rows.map((row) => sql`when ${row.id} then ${sql.lit(newPrice(row))}`);
      await setColumns(tx, rows, {
        price: sql`case id ${sql.join(prices, sql` `)} end`,
        status: sql`case publishes_when_priced when 1 then 'published' else status end`,
        publishes_when_priced: 0,
      });
    },
  };
}

function categoryRule(category: string): BulkRule {
  const show = (name: string): Words => name || msg('no category');
  const alreadyThere = (name: string): Phrase =>
    category
      ? msg('{name} is already in {category}', { name, category })
      : msg('{name} is already in no category', { name });
  return {
    summary: (what) =>
      category
        ? msg('Moved {what} to {category}', { what, category })
        : msg('Moved {what} to no category', { what }),
    obstacle: (row) => (row.category === category ? alreadyThere(labelOfRow(row)) : null),
    describe: (row) => ({ before: show(row.category), after: show(category) }),
    apply(tx, rows) {
      const familyIds = rows.map((row) => row.family_id);
      return tx.updateTable('families').set({ category }).where('id', 'in', familyIds).execute();
    },
  };
}

function taxRule(rate: number | null): BulkRule {
  const show = (one: number | null): Phrase =>
    one === null ? msg("the shop's rate") : asPercent(toPercent(one));
  return {
    summary: (what) => msg('Set the tax of {what} to {rate}', { what, rate: show(rate) }),
    obstacle: (row) =>
      row.tax_rate === rate
        ? msg('{name} is already taxed at {rate}', { name: labelOfRow(row), rate: show(rate) })
        : null,
    describe: (row) => ({ before: show(row.tax_rate), after: show(rate) }),
    apply: (tx, rows) => setColumns(tx, rows, { tax_rate: rate }),
  };
}

const PUBLISH: BulkRule = {
  summary: (what) => msg('Published {what}', { what }),
  obstacle(row) {
    if (row.status === 'published') {
      return msg('{name} is already published', { name: labelOfRow(row) });
    }
    return row.price === 0 ? unpriced(row) : null;
  },
  describe: () => ({ before: msg('Draft'), after: msg('Published') }),
  restsOn: ['price'],
  apply: (tx, rows) => setColumns(tx, rows, { status: 'published', publishes_when_priced: 0 }),
};

const UNPUBLISH: BulkRule = {
  summary: (what) => msg('Unpublished {what}', { what }),
  obstacle: (row) =>
    row.status === 'draft' && !row.publishes_when_priced
      ? msg('{name} is already a draft', { name: labelOfRow(row) })
      : null,
  describe: ({ status }) => ({
    before: status === 'draft' ? msg('Published once priced') : msg('Published'),
    after: msg('Draft'),
  }),
  apply: (tx, rows) => setColumns(tx, rows, { status: 'draft', publishes_when_priced: 0 }),
};

const DELETE: BulkRule = {
  summary: (what) => msg('Deleted {what}', { what }),
  obstacle: (row) => obstacleToDeleting(row, labelOfRow(row)),
  describe: (row) => ({
    before: row.is_counted
      ? msg('{count, number} in stock', { count: row.stock })
      : msg('Not counted'),
    after: msg('Deleted'),
  }),
  restsOn: ['name', 'options', 'price', 'status'],
  apply: removeProducts,
};
