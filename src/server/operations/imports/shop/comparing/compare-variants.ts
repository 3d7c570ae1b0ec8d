import { msg, type Phrase } from '@shared/words/phrase';
import type { ProductRow } from '@server/catalogue/products/tables';
import { unitsOwed } from '@server/catalogue/stock/holding/backorders';
import { toFlag } from '@server/platform/db/tables';
import { quoted, type Findings } from '@server/platform/sheets/table/findings';
import type { ImportedFamily, ImportedVariant } from '../../catalogue';
import { hasLostZeros } from '../matching/likeness';
import { differing } from './differences';

export interface VariantChange {
  /** Undefined for one that the file lacks, whose picture follows the gallery. */
  source: ImportedVariant | undefined;
  before: ProductRow | undefined;
  /** The columns that differ, with their new values. For something new, all that are known. */
  changes: Partial<ProductRow>;
}

export interface Comparing {
  replacesStock: boolean;
  findings: Findings;
}

/** One entry for each of the file's variants, changed or not. */
export function compareVariants(
  family: ImportedFamily,
  stored: ProductRow[],
  ownsKeys: boolean,
  comparing: Comparing,
): VariantChange[] {
  const { findings } = comparing;
  const pairs = pairVariants(family.variants, stored);
  let position = stored.reduce((next, product) => Math.max(next, product.position + 1), 0);

  const compared = family.variants.flatMap((source): VariantChange[] => {
    const pair = pairs.get(source);
    const matches = pair ? [pair] : source.key === null ? stored : [];
    if (matches.length === 0) return [newVariant(source, position++, findings)];
    if (matches.length > 1 && needsOneVariant(source)) {
      const message = msg(
        '{name} has {count} variants. Give the SKU or the option values of the one that is meant.',
        { name: quoted(family.slug), count: matches.length },
      );
      findings.problems.push({ line: source.line, column: null, message });
    }
    return matches.map((before) => {
      const changes = changedColumns(source, before, comparing);
      const isRenamed = ownsKeys && changes.options && source.key !== before.id;
      if (isRenamed && source.key !== null) changes.source_key = source.key;
      return { source, before, changes };
    });
  });

  const added = compared.filter((change) => !change.before).length;
  if (added > 0 && compared.length - added < stored.length) {
    const message = msg(
      '{name} gains variants and keeps others that the file lacks. Delete any that were renamed.',
      { name: quoted(family.slug) },
    );
    findings.warnings.push({ line: family.line, column: null, message });
  }
  return compared;
}

type Trait = [ofFile: (variant: ImportedVariant) => unknown, ofShop: (row: ProductRow) => unknown];

/** What makes two variants of a family the same one, surest first. */
const TRAITS: Trait[] = [
  [({ key }) => key, (row) => row.id],
  [({ key }) => key, (row) => row.source_key],
  [({ values }) => values.options?.toLowerCase(), (row) => row.options.toLowerCase()],
  [({ values }) => values.sku || undefined, (row) => row.sku],
  [({ values }) => values.barcode || undefined, (row) => row.barcode],
];

function pairVariants(
  variants: ImportedVariant[],
  stored: ProductRow[],
): Map<ImportedVariant, ProductRow> {
  const pairs = new Map<ImportedVariant, ProductRow>();
  const free = new Set(stored);
  for (const [ofFile, ofShop] of TRAITS) {
    if (free.size === 0) return pairs;
    // What several of them have tells none apart.
    const rows = new Map<unknown, ProductRow | undefined>();
    for (const row of stored) rows.set(ofShop(row), rows.has(ofShop(row)) ? undefined : row);
    for (const variant of variants) {
      const row = rows.get(ofFile(variant) ?? undefined);
      if (row && !pairs.has(variant) && free.delete(row)) pairs.set(variant, row);
    }
  }
  const [[variant], [row]] = [variants, stored];
  const areAlone = variants.length === 1 && stored.length === 1;
  if (areAlone && variant && row?.options === '[]') pairs.set(variant, row);
  return pairs;
}

const needsOneVariant = ({ values, stock }: ImportedVariant): boolean =>
  [values.price, values.sku, values.barcode, stock].some((value) => value !== undefined);

function newVariant(source: ImportedVariant, position: number, findings: Findings): VariantChange {
  const { line, key, stock, isCounted = stock !== undefined } = source;
  const warn = (message: Phrase): number => findings.warnings.push({ line, column: null, message });
  const changes: Partial<ProductRow> = Object.assign(
    differing(source.guesses ?? {}),
    differing(source.values),
  );
  if (changes.price === undefined && !source.isPlaceholder) {
    warn(msg('There is no price, so this is a draft.'));
  }
  if (isCounted && stock === undefined)
    warn(msg('Stock is tracked but not given, so it starts at 0.'));

  Object.assign(changes, statusFor(changes.status ?? 'published', changes.price ?? 0));
  changes.position = position;
  changes.source_key = key ?? '';
  changes.stock = stock ?? 0;
  changes.is_counted = toFlag(isCounted);
  return { source, before: undefined, changes };
}

function changedColumns(
  { line, values, stock, isCounted, isTaxed, exportRow }: ImportedVariant,
  before: ProductRow,
  { replacesStock, findings }: Comparing,
): Partial<ProductRow> {
  const status = values.status ?? (before.publishes_when_priced ? 'published' : before.status);
  const wanted: Partial<ProductRow> = { ...values };
  const price = values.price ?? before.price;
  // A file that calls an unpriced product a draft only says what it is.
  const isStillUnpriced = status === 'draft' && price === 0 && before.price === 0;
  if (!isStillUnpriced) Object.assign(wanted, statusFor(status, price));
  if (isTaxed && before.tax_rate === 0) wanted.tax_rate = null;
  if (replacesStock && exportRow?.hasOpeningStock) {
    const message = msg(
      'This row has added its product already. To change its stock, export it first.',
    );
    if ((stock ?? before.stock) !== before.stock)
      findings.warnings.push({ line, column: null, message });
  } else if (replacesStock && unitsOwed(before) > 0) {
    if (stock || isCounted === false)
      findings.warnings.push({ line, column: null, message: stockKept(before) });
  } else if (replacesStock) {
    wanted.stock = stock;
    wanted.is_counted = toFlag(isCounted ?? (stock !== undefined || before.is_counted === 1));
  }
  for (const code of ['sku', 'barcode'] as const) {
    if (!hasLostZeros(values[code] ?? '', before[code])) continue;
    wanted[code] = undefined;
    const message = msg('{code} has lost its leading zeros in the file, and keeps them.', {
      code: quoted(before[code]),
    });
    findings.warnings.push({ line, column: null, message });
  }
  return differing(wanted, before);
}

/** A file does not tell whether its count is before or after what orders are owed. */
export const stockKept = (product: ProductRow): Phrase =>
  msg(
    'Orders are waiting for {owed, number} of these, so the stock is not replaced. Receive or count them under Stock.',
    { owed: unitsOwed(product) },
  );

/** What should be on sale but has no price waits as a draft until it gets one. */
function statusFor(
  wanted: ProductRow['status'],
  price: number,
): Pick<ProductRow, 'status' | 'publishes_when_priced'> {
  const isWaiting = wanted === 'published' && price === 0;
  return { status: isWaiting ? 'draft' : wanted, publishes_when_priced: toFlag(isWaiting) };
}
