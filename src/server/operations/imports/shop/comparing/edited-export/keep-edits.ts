import { msg, type Phrase } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { parseOptions } from '@server/catalogue/products/product-view';
import type { FamilyRow, ProductRow } from '@server/catalogue/products/tables';
import {
  allMarksOf,
  cellMark,
  FAMILY_CELLS,
  galleryOf,
  VARIANT_CELLS,
  type AsExported,
  type OriginOf,
} from '@server/operations/exports/as-exported';
import { markOf } from '@server/platform/requests/as-seen';
import { quoted, type Findings } from '@server/platform/sheets/table/findings';
import type { ExportRow, ImportedFamily, ImportedVariant } from '../../../catalogue';
import { unnamedOption } from '../../../cells/option-cells';
import type { Comparing } from '../compare-variants';
import { CellMerge } from './cell-merge';
import type { ExportHistory } from './export-history';
import { mergeStock } from './merge-stock';
import type { ExportEditRow } from './tables';

export interface ExportComparing extends Comparing {
  history: ExportHistory;
  originOf: OriginOf;
}

interface MarkedRow {
  variant: ImportedVariant;
  product: ProductRow;
  asExported: AsExported;
  /** With nothing in it, if the file has not been imported before. */
  earlier: ExportEditRow;
}

/** Takes the rows of deleted products out of an export's family. */
export function dropDeleted(
  source: ImportedFamily,
  { deleted }: ExportHistory,
  findings: Findings,
): void {
  const name = quoted(source.values.name ?? source.slug);
  const isDeleted = ({ exportRow }: ImportedVariant): boolean => deleted.has(exportRow?.id ?? '');
  const gone = source.variants.filter(isDeleted);
  source.variants = source.variants.filter((variant) => !isDeleted(variant));
  const isWhole = source.variants.length === 0;
  if (isWhole) source.gallery = undefined;
  for (const { line } of isWhole ? gone.slice(0, 1) : gone) {
    const message = isWhole
      ? msg(
          '{name} has been deleted since the export, and stays so. To add it again, clear its ID.',
          { name },
        )
      : msg(
          'This variant of {name} has been deleted since the export, and stays so. To add it again, clear its ID.',
          { name },
        );
    findings.leftAlone.push({ line, column: null, message });
  }
}

/**
 * Leaves in an export's family only the cells that were edited in the file and not in the shop. A
 * row that does not tell what was exported, or is from another shop, counts as any file's does.
 */
export function keepEdits(
  source: ImportedFamily,
  family: FamilyRow | undefined,
  products: ProductRow[],
  comparing: ExportComparing,
): ExportEditRow[] {
  const byId = new Map(products.map((product) => [product.id, product]));
  const marked: MarkedRow[] = [];
  let isOwn = false;
  for (const variant of source.variants) {
    const { exportRow } = variant;
    const product = byId.get(exportRow?.id ?? '');
    isOwn ||= product !== undefined;
    if (product && exportRow) variant.values.options = optionsOf(exportRow, product);
    if (!product || !exportRow?.asExported) variant.picture ||= undefined;
    else marked.push(markedRow(variant, product, exportRow.asExported, comparing.history));
  }
  if (!family || marked.length === 0) {
    if (family && isOwn) nameUnusedEdits(source, family, comparing.findings);
    if (source.gallery?.length === 0) source.gallery = undefined;
    return [];
  }
  const familyMarks = mergeFamily(source, family, marked, comparing);
  return marked.flatMap((row) => {
    const { marks, stock = row.earlier.stock } = mergeVariant(row, family, comparing);
    if (familyMarks + marks === '') return [];
    return { ...row.earlier, marks: row.earlier.marks + familyMarks + marks, stock };
  });
}

function markedRow(
  variant: ImportedVariant,
  product: ProductRow,
  asExported: AsExported,
  { edits }: ExportHistory,
): MarkedRow {
  const blank = { product_id: product.id, exported: markOf(asExported), marks: '', stock: null };
  const last = edits.get(product.id);
  return {
    variant,
    product,
    asExported,
    earlier: last?.exported === blank.exported ? last : blank,
  };
}

/** The file's options, with the shop's where their columns were removed. */
function optionsOf({ options: cells }: ExportRow, product: ProductRow): string {
  const options = new Map(parseOptions(product.options).map((option, at) => [at + 1, option]));
  for (const { number, name, value } of cells) {
    options.set(number, {
      name: name || (options.get(number)?.name ?? unnamedOption(number)),
      value,
    });
  }
  return JSON.stringify([...options.values()].filter(({ value }) => value !== ''));
}

const handleKept = (slug: string): Phrase =>
  msg(
    "An import does not change a handle, so it stays {handle}. Change it in the product's editor.",
    { handle: quoted(slug) },
  );

function nameUnusedEdits(source: ImportedFamily, family: FamilyRow, findings: Findings): void {
  const warn = (message: Phrase): number =>
    findings.warnings.push({ line: source.line, column: null, message });
  if (source.handle && source.handle !== family.slug) warn(handleKept(family.slug));
  if (source.gallery?.length === 0 && family.images !== '[]') {
    warn(
      msg(
        "The gallery is empty in the file, but its pictures stay. Remove them in the product's editor.",
      ),
    );
  }
}

/** Gives the marks of the edits that it leaves in. */
function mergeFamily(
  source: ImportedFamily,
  family: FamilyRow,
  rows: MarkedRow[],
  { findings, originOf }: ExportComparing,
): string {
  const exportedMarks = rows.map(({ asExported }) => asExported.marks).join('');
  const importedMarks = rows.map(({ earlier }) => earlier.marks).join('');
  const { line, handle, values } = source;
  const merge = new CellMerge({ line, label: family.name, exportedMarks, importedMarks }, findings);
  for (const name of FAMILY_CELLS) values[name] = merge.choose(name, values[name], family[name]);
  source.gallery = merge.choose('gallery', source.gallery, galleryOf(family, originOf));
  if (handle && handle !== family.slug && !merge.wasExported(cellMark('slug', handle))) {
    merge.warn(handleKept(family.slug));
  }
  return merge.marks;
}

function mergeVariant(
  { variant, product, asExported, earlier }: MarkedRow,
  family: FamilyRow,
  { findings, originOf, history, replacesStock }: ExportComparing,
): { marks: string; stock?: number } {
  const label = labelOfRow({ name: family.name, options: product.options });
  const merge = new CellMerge(
    {
      line: variant.line,
      label,
      exportedMarks: allMarksOf(asExported),
      importedMarks: earlier.marks,
    },
    findings,
  );
  for (const name of VARIANT_CELLS) {
    Object.assign(variant.values, {
      [name]: merge.choose(name, variant.values[name], product[name]),
    });
  }
  // A picture that was not edited follows the gallery.
  const picture = originOf(product.image);
  variant.picture =
    variant.picture === picture ? undefined : merge.choose('picture', variant.picture, picture);
  const stock = mergeStock(variant, product, merge, {
    exported: asExported.stock,
    imported: earlier.stock,
    adjustments: history.adjustments.get(product.id) ?? 0,
    replacesStock,
  });
  return { marks: merge.marks, stock };
}
