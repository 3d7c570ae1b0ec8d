import type { Tender } from '@shared/api/sales/order-terms';
import { asList, asMoment, asMoney, msg, type Phrase, type Value } from '@shared/words/phrase';
import { nameTender } from '@server/operations/check/stored-terms';
import type { Reader } from '@server/platform/db/database';
import { byTender, partsOfRefund } from '@server/sales/books/refund-rows';
import type { RefundRow } from '@server/sales/books/tables';
import { lastInvoiceNumber } from '@server/sales/invoices/numbers';
import type { OrderRow } from '@server/sales/orders/tables';
import { forEachMissing, NO_WITNESS, witnessOver, type Witness } from './witness';

const MOST_LINES = 10_000;

/** What the replaced shop has of one thing, and the backup does not. */
export interface Loss {
  noun: 'order' | 'payment' | 'refund' | 'return' | 'invoice' | 'account';
  count: number;
  /** One for each, newest first. There may be fewer than `count`. */
  lines: Phrase[];
}

export interface Losses {
  found: Loss[];
  /** How much of the replaced shop could be compared. */
  compared: 'all' | 'part' | 'none';
}

/** A row in words, and when it was made. */
type Describe = (db: Reader, ids: string[]) => Promise<[Phrase, number][]>;

const aboutOrder = (number: number, facts: (Value | null)[]): Phrase =>
  msg('Order {number}: {facts}', {
    number,
    facts: asList(
      facts.flatMap((fact) => fact || []),
      'plain',
    ),
  });

const describeOrders: Describe = async (db, ids) => {
  const rows = await db
    .selectFrom('orders')
    .select(['number', 'customer_name', 'customer_email', 'total_price', 'currency', 'created_at'])
    .where('id', 'in', ids)
    .where('is_sample', '=', 0)
    .orderBy('number', 'desc')
    .execute();
  return rows.map((row) => {
    const total = asMoney(row.total_price, row.currency);
    return [aboutOrder(row.number, [total, row.customer_name, row.customer_email]), row.created_at];
  });
};

const describePayments: Describe = async (db, ids) => {
  const rows = await db
    .selectFrom('money_entries as money')
    .innerJoin('orders', 'orders.id', 'money.order_id')
    .select(['number', 'currency', 'amount', 'method', 'reference', 'money.created_at'])
    .where('money.id', 'in', ids)
    .where('kind', '<>', 'refund')
    .where('is_sample', '=', 0)
    .orderBy('money.id', 'desc')
    .execute();
  return rows.map((row) => describeMoney(row, [row.method]));
};

const describeRefunds: Describe = async (db, ids) => {
  const rows = await db
    .selectFrom('refunds')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['number', 'currency', 'amount', 'parts', 'reference', 'refunds.created_at'])
    .where('refunds.id', 'in', ids)
    .where('is_sample', '=', 0)
    .orderBy('refunds.id', 'desc')
    .execute();
  return rows.map((row) =>
    describeMoney(
      row,
      byTender(partsOfRefund(row)).map(({ method }) => method),
    ),
  );
};

function describeMoney(
  row: Pick<OrderRow, 'number' | 'currency'> &
    Pick<RefundRow, 'amount' | 'reference' | 'created_at'>,
  tenders: Tender[],
): [Phrase, number] {
  const facts = [asMoney(row.amount, row.currency), ...tenders.map(nameTender), row.reference];
  return [aboutOrder(row.number, facts), row.created_at];
}

const describeReturns: Describe = async (db, ids) => {
  const rows = await db
    .selectFrom('returns')
    .innerJoin('orders', 'orders.id', 'returns.order_id')
    .innerJoin('order_events as event', (join) =>
      join.onRef('event.order_id', '=', 'orders.id').onRef('event.step_id', '=', 'returns.id'),
    )
    .select(['number', 'detail', 'returns.created_at'])
    .where('returns.id', 'in', ids)
    .where('move', 'in', ['return', 'exchange'])
    .where('is_sample', '=', 0)
    .orderBy('returns.id', 'desc')
    .execute();
  return rows.map((row) => [aboutOrder(row.number, [row.detail]), row.created_at]);
};

const describeInvoices: Describe = async (db, ids) => {
  const rows = await db
    .selectFrom('invoices')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['orders.number', 'currency', 'label', 'total', 'buyer_name', 'invoices.created_at'])
    .where('invoices.id', 'in', ids)
    .orderBy('invoices.id', 'desc')
    .execute();
  return rows.map((row) => [
    aboutOrder(row.number, [row.label, asMoney(row.total, row.currency), row.buyer_name]),
    row.created_at,
  ]);
};

const describeAccounts: Describe = async (db, ids) => {
  const rows = await db
    .selectFrom('users')
    .select(['name', 'email', 'role', 'created_at'])
    .where('id', 'in', ids)
    .where('is_sample', '=', 0)
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ name, email, role, created_at }) => [
    msg('{name}: {email}, {role, select, admin {admin} staff {staff} other {customer}}', {
      name,
      email,
      role,
    }),
    created_at,
  ]);
};

const SUBJECTS = [
  { noun: 'order', table: 'orders', describe: describeOrders },
  { noun: 'payment', table: 'money_entries', describe: describePayments },
  { noun: 'refund', table: 'refunds', describe: describeRefunds },
  { noun: 'return', table: 'returns', describe: describeReturns },
  { noun: 'invoice', table: 'invoices', describe: describeInvoices },
  { noun: 'account', table: 'users', describe: describeAccounts },
] as const;

export async function findLosses(
  replaced: Witness,
  backup: Reader,
  timeZone: string,
): Promise<Losses> {
  if (replaced === NO_WITNESS) return { found: [], compared: 'none' };
  const shops = { from: replaced, in: witnessOver(backup) };
  const losses: Losses = { found: [], compared: 'all' };
  for (const { noun, table, describe } of SUBJECTS) {
    // A shop of an earlier version has no such table, and so none to lose.
    const isNewer = noun === 'invoice' || noun === 'return';
    if (isNewer && (await replaced.ask(lastInvoiceNumber)) === undefined) continue;
    const loss: Loss = { noun, count: 0, lines: [] };
    const isRead = await forEachMissing(shops, [table, 'id'], async (ids) => {
      const rows = await replaced.ask((db) => describe(db, ids));
      if (!rows) losses.compared = 'part';
      loss.count += (rows ?? ids).length;
      for (const [text, at] of rows?.slice(0, MOST_LINES - loss.lines.length) ?? []) {
        loss.lines.push(msg('{text} ({note})', { text, note: asMoment(at, timeZone) }));
      }
    });
    if (!isRead) losses.compared = 'part';
    if (loss.count > 0) losses.found.push(loss);
  }
  return losses;
}

const COUNTED: Record<Loss['noun'], (count: number) => Phrase> = {
  order: (count) => msg('{count, plural, one {# order} other {# orders}}', { count }),
  payment: (count) => msg('{count, plural, one {# payment} other {# payments}}', { count }),
  refund: (count) => msg('{count, plural, one {# refund} other {# refunds}}', { count }),
  return: (count) => msg('{count, plural, one {# return} other {# returns}}', { count }),
  invoice: (count) =>
    msg('{count, plural, one {# invoice or credit note} other {# invoices and credit notes}}', {
      count,
    }),
  account: (count) => msg('{count, plural, one {# account} other {# accounts}}', { count }),
};

export const countLoss = ({ noun, count }: Loss): Phrase => COUNTED[noun](count);
