import type { PhrasedProduct } from '@shared/api/operations/imports';
import { choiceOf } from '@shared/catalogue/product-options';
import { wordLine } from '@shared/catalogue/word-line';
import { toMajor } from '@shared/money/money';
import { toPercent } from '@shared/money/pricing';
import { asDay, asMoney, msg, type Phrase, type Words } from '@shared/words/phrase';
import { parseGallery } from '@server/catalogue/products/gallery-column';
import { parseOptions } from '@server/catalogue/products/product-view';
import type { FamilyRow, ProductRow } from '@server/catalogue/products/tables';
import { shortened } from '@server/platform/sheets/table/findings';
import type { FamilyChange } from './family-change';

const CHANGES_SHOWN = 12;
const TEXT_SHOWN = 160;

type Change = PhrasedProduct['changes'][number];

/** The name of each column that a user would want to see change, and how to show its value. */
type Wording<Row> = { [Column in keyof Row]?: [Phrase, (value: Row[Column]) => Words] };

const AS_THE_SHOP = msg("The shop's");

const asText = (text: string): string => text;
const detailsOf = (options: string): string =>
  wordLine({ name: '', options: parseOptions(options) }).details;
const fileOf = (image: string): string => image.slice(image.lastIndexOf('/') + 1);

const FAMILY: Wording<FamilyRow> = {
  name: [msg('Name'), asText],
  brand: [msg('Brand'), asText],
  category: [msg('Category'), asText],
  description: [msg('Description'), asText],
  images: [msg('Pictures'), (images) => parseGallery(images).map(fileOf).join(', ')],
};

const variantWording = (currency: string): Wording<ProductRow> => ({
  price: [
    msg('Price'),
    (price) => (price ? msg('{amount}', { amount: asMoney(price, currency) }) : ''),
  ],
  status: [msg('Status'), (status) => (status === 'draft' ? msg('Draft') : msg('On sale'))],
  stock: [msg('Stock'), String],
  is_counted: [msg('Stock is counted'), (flag) => (flag ? msg('Yes') : msg('No'))],
  allows_backorder: [msg('Allow backorders'), (flag) => (flag ? msg('Yes') : msg('No'))],
  expected_on: [msg('Expected on'), (day) => (day ? msg('{day}', { day: asDay(day) }) : '')],
  weight: [msg('Weight'), (grams) => (grams ? msg('{grams, number} g', { grams }) : '')],
  options: [msg('Options'), detailsOf],
  sku: [msg('SKU'), asText],
  barcode: [msg('Barcode'), asText],
  image: [msg('Picture'), fileOf],
  tax_rate: [
    msg('Tax rate'),
    (rate) =>
      rate === null
        ? AS_THE_SHOP
        : msg('{percent, number, ::.####}%', { percent: toPercent(rate) }),
  ],
  low_stock_threshold: [
    msg('Low-stock threshold'),
    (count) => (count === null ? AS_THE_SHOP : String(count)),
  ],
});

/** A family as the preview shows it. */
export function describeChange(change: FamilyChange, currency: string): PhrasedProduct {
  const { source, before, changes, variants, hasNewFiles } = change;
  const family = { ...before, ...changes };
  const after = variants.flatMap((variant) =>
    variant.source ? { ...variant.before, ...variant.changes } : [],
  );
  const prices = after.flatMap(({ price }) => price || []);
  const taxRates = new Set(after.flatMap(({ tax_rate }) => tax_rate ?? []));

  const wording = variantWording(currency);
  const listed: Change[] = before ? differences('', before, changes, FAMILY) : [];
  for (const variant of before ? variants : []) {
    const label = choiceOf(
      parseOptions(variant.before?.options ?? variant.changes.options ?? '[]'),
    );
    if (variant.before)
      listed.push(...differences(label, variant.before, variant.changes, wording));
    else listed.push({ variant: label, field: msg('Variant'), before: '', after: msg('New') });
  }
  if (before && hasNewFiles) {
    listed.push({
      variant: '',
      field: msg('Picture files'),
      before: '',
      after: msg('To be uploaded'),
    });
  }
  return {
    line: source.line,
    lines: source.lines,
    name: family.name ?? '',
    category: family.category ?? '',
    variants: source.variants.length,
    price: prices.length > 0 ? toMajor(Math.min(...prices), currency) : null,
    isDraft: after.every(({ status }) => status === 'draft'),
    taxRates: [...taxRates].map(toPercent),
    changes: listed.slice(0, CHANGES_SHOWN),
    changeCount: listed.length,
  };
}

function differences<Row extends object>(
  variant: string,
  row: Row,
  changes: Partial<Row>,
  wording: Wording<Row>,
): Change[] {
  return (Object.keys(wording) as (keyof Row)[]).flatMap((column) => {
    const [value, words] = [changes[column], wording[column]];
    if (value === undefined || !words) return [];
    const [field, show] = words;
    const [before, after] = [show(row[column]), show(value)];
    const areTexts = typeof before === 'string' && typeof after === 'string';
    return {
      variant,
      field,
      ...(areTexts ? fromFirstDifference(before, after) : { before, after }),
    };
  });
}

/** Two long texts would look alike if only their starts were shown. */
function fromFirstDifference(before: string, after: string): Pick<Change, 'before' | 'after'> {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  const start = same < TEXT_SHOWN - 40 ? 0 : same - 40;
  const cut = (text: string): string =>
    (start > 0 ? '…' : '') + shortened(text.slice(start), TEXT_SHOWN);
  return { before: cut(before), after: cut(after) };
}
