import type { Reader } from '../db/database';
import { toFlag, type FamilyRow, type ProductRow } from '../db/tables';
import type { FamilyValues, ImportedFamily, ImportedVariant } from './catalogue';
import { quoted, type Findings } from './findings';

/** The columns that differ, with their new values. For something new, all that are known. */
export interface VariantChange {
  before: ProductRow | undefined;
  changes: Partial<ProductRow>;
}

export interface FamilyChange {
  source: ImportedFamily;
  before: FamilyRow | undefined;
  changes: FamilyValues;
  /** Only those that are new or differ. */
  variants: VariantChange[];
}

export interface Comparing {
  replacesStock: boolean;
  findings: Findings;
}

export function outcomeOf(change: FamilyChange): 'created' | 'updated' | 'unchanged' {
  if (!change.before) return 'created';
  return change.variants.length > 0 || hasAny(change.changes) ? 'updated' : 'unchanged';
}

export const hasAny = (changes: object): boolean => Object.keys(changes).length > 0;

/** What importing these families would change in the shop as it is now. */
export async function compareWithShop(
  db: Reader,
  sources: ImportedFamily[],
  comparing: Comparing,
): Promise<FamilyChange[]> {
  const keys = sources.map((source) => source.key);
  const families = db.selectFrom('families').where('source_key', 'in', keys);
  const stored = await families.selectAll().execute();
  const products = await db
    .selectFrom('products')
    .selectAll()
    .where('family_id', 'in', families.select('id'))
    .execute();

  return sources.map((source) => {
    const before = stored.find((family) => family.source_key === source.key);
    if (!before && !source.values.name) {
      const message = `${quoted(source.slug)} is new to the shop, so it needs a title.`;
      comparing.findings.problems.push({ line: source.line, column: null, message });
    }
    const siblings = products.filter((product) => product.family_id === before?.id);
    return {
      source,
      before,
      changes: before ? differing(source.values, before) : withGuesses(source),
      variants: compareVariants(source, siblings, comparing),
    };
  });
}

function compareVariants(
  family: ImportedFamily,
  stored: ProductRow[],
  { replacesStock, findings }: Comparing,
): VariantChange[] {
  const byKey = new Map(stored.map((product) => [product.source_key, product]));
  let position = stored.reduce((next, product) => Math.max(next, product.position + 1), 0);

  const compared = family.variants.flatMap((variant): VariantChange[] => {
    const matches = variant.key === null ? stored : [byKey.get(variant.key) ?? []].flat();
    if (matches.length === 0) return [newVariant(variant, position++, findings)];
    if (matches.length > 1 && needsOneVariant(variant)) {
      const message = `${quoted(family.slug)} has ${matches.length} variants. Give the option values of the one that is meant.`;
      findings.problems.push({ line: variant.line, column: null, message });
    }
    return matches.map((before) => changedVariant(variant, before, replacesStock));
  });

  const added = compared.filter((change) => !change.before).length;
  if (added > 0 && compared.length - added < stored.length) {
    const message = `${quoted(family.slug)} gains variants and keeps others that the file lacks. Delete any that were renamed.`;
    findings.warnings.push({ line: family.line, column: null, message });
  }
  return compared.filter((change) => hasAny(change.changes));
}

const needsOneVariant = ({ values, stock }: ImportedVariant): boolean =>
  [values.price, values.sku, values.barcode, stock].some((value) => value !== undefined);

function newVariant(variant: ImportedVariant, position: number, findings: Findings): VariantChange {
  const { line, key, stock, isCounted = stock !== undefined } = variant;
  const warn = (message: string): number => findings.warnings.push({ line, column: null, message });
  if (variant.values.price === undefined) warn('There is no price, so this is a draft.');
  if (isCounted && stock === undefined) warn('Stock is tracked but not given, so it starts at 0.');

  const values = withGuesses(variant);
  const status = statusFor(values.status ?? 'published', values.price ?? 0);
  const identity = { position, source_key: key ?? '' };
  const wanted = { ...values, ...status, ...identity, stock, is_counted: toFlag(isCounted) };
  return { before: undefined, changes: stated(wanted) };
}

function changedVariant(
  { values, stock, isCounted }: ImportedVariant,
  before: ProductRow,
  replacesStock: boolean,
): VariantChange {
  const status = values.status ?? (before.publishes_when_priced ? 'published' : before.status);
  const wanted = {
    ...values,
    ...statusFor(status, values.price ?? before.price),
    ...(replacesStock && {
      stock,
      is_counted: toFlag(isCounted ?? (stock !== undefined || before.is_counted === 1)),
    }),
  };
  return { before, changes: differing(wanted, before) };
}

/** What should be on sale but has no price waits as a draft until it gets one. */
function statusFor(
  wanted: ProductRow['status'],
  price: number,
): Pick<ProductRow, 'status' | 'publishes_when_priced'> {
  const isWaiting = wanted === 'published' && price === 0;
  return { status: isWaiting ? 'draft' : wanted, publishes_when_priced: toFlag(isWaiting) };
}

function withGuesses<Values extends object>(source: {
  values: Values;
  guesses: Values;
}): Partial<Values> {
  return { ...stated(source.guesses), ...stated(source.values) };
}

const stated = <Values extends object>(values: Values): Partial<Values> => differing(values, {});

/** The stated values that the row does not have yet. */
function differing<Values extends object>(wanted: Values, row: Partial<Values>): Partial<Values> {
  const entries = Object.entries(wanted).filter(
    ([column, value]) => value !== undefined && value !== row[column as keyof Values],
  );
  return Object.fromEntries(entries) as Partial<Values>;
}
