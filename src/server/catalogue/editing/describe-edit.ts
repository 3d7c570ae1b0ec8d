import type { Family, FamilyVariant } from '@shared/api/catalogue/families';
import type { Product } from '@shared/api/catalogue/products';
import { choiceOf } from '@shared/catalogue/product-options';
import { wordLine } from '@shared/catalogue/word-line';
import { asDay, msg, type Phrase, type Value, type Words } from '@shared/words/phrase';
import { listChanges } from '@server/store/activity/wording';

const SHOWN_CHANGES = 8;

const VARIANT_FIELDS = {
  options: msg('options|of a product'),
  image: msg('image|of a product'),
  price: msg('price|of a product'),
  taxRate: msg('tax rate'),
  countInStock: msg('count in stock'),
  isCounted: msg('is counted'),
  lowStockThreshold: msg('low stock threshold'),
  allowsBackorder: msg('backorders'),
  expectedOn: msg('expected date'),
  weight: msg('weight'),
  sku: msg('sku'),
  barcode: msg('barcode'),
};

const FAMILY_FIELDS = {
  name: msg('name'),
  slug: msg('slug'),
  brand: msg('brand'),
  category: msg('category'),
  description: msg('description'),
  images: msg('images'),
};

const STATUS = { status: msg('status') };

const SHOWN = {
  price: (price: number) => msg('{price, number, ::group-off .00##/w}', { price }),
  countInStock: (count: number) => count,
  allowsBackorder: (isAllowed: boolean) =>
    isAllowed ? msg('allowed|backorders') : msg('not allowed|backorders'),
  expectedOn: (day: string | null) => (day ? asDay(day) : msg('none|no date')),
  weight: (grams: number) => msg('{grams, number} g', { grams }),
  status: (status: Product['status']) =>
    msg('{status, select, draft {draft} other {published}}', { status }),
};

const edited = (name: string, changes: Value): Phrase =>
  msg('Edited {name}: {changes}', { name, changes });

/** An edit as the activity log tells it, or null if it changed nothing. */
export function describeEdit(before: Product, after: Product): Phrase | null {
  const fields = { ...VARIANT_FIELDS, ...FAMILY_FIELDS, ...STATUS };
  const changes = listChanges(before, after, fields, SHOWN);
  return changes === null ? null : edited(wordLine(after).label, changes);
}

/** The same for a family: `Edited Shirt: brand; deleted M; S: price 5 → 7; added L`. */
export function describeFamilyEdit(before: Family, after: Family): Phrase | null {
  const { variants } = after;
  const old = new Map(before.variants.map((variant) => [variant._id, variant]));
  const kept = variants.filter(({ _id }) => old.has(_id)).map(({ _id }) => _id);
  const gone = before.variants.filter(({ _id }) => !kept.includes(_id));
  const isReordered = kept.join() !== [...old.keys()].filter((id) => kept.includes(id)).join();

  const changes = [
    listChanges(before, after, FAMILY_FIELDS),
    ...gone.map((variant) => msg('deleted {variant}', { variant: nameVariant(variant) })),
    ...variants.map((variant) => describeVariantEdit(old.get(variant._id), variant)),
    isReordered ? msg('order of variants') : null,
  ].filter((change) => change !== null);
  if (changes.length === 0) return null;
  const rest = changes.length - SHOWN_CHANGES;
  const shown = changes.slice(0, SHOWN_CHANGES);
  if (rest > 0) shown.push(msg('and {rest, number} more', { rest }));
  return edited(
    after.name,
    shown.reduce((first, second) => msg('{first}; {second}', { first, second })),
  );
}

const nameVariant = ({ options }: FamilyVariant): Words => choiceOf(options) || msg('a variant');

function describeVariantEdit(
  before: FamilyVariant | undefined,
  after: FamilyVariant,
): Value | null {
  if (!before) return msg('added {variant}', { variant: nameVariant(after) });
  const changes = listChanges(before, after, { ...VARIANT_FIELDS, ...STATUS }, SHOWN);
  const choice = choiceOf(after.options);
  return changes && choice ? msg('{choice}: {changes}', { choice, changes }) : changes;
}
