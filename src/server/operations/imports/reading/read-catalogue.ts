import { columnLabel } from '@shared/api/operations/import-fields';
import type { ImportPreview } from '@shared/api/operations/imports';
import { LIMITS } from '@shared/api/rules/limits';
import { asList, msg } from '@shared/words/phrase';
import { Weights } from '@server/operations/imports/cells/terms/weight-cells';
import {
  inQuotes,
  noFindings,
  UnreadableFile,
  type Findings,
} from '@server/platform/sheets/table/findings';
import { packBatches, type Batch } from '../batches';
import type { ImportedFamily } from '../catalogue';
import { askForMark, markOf } from '../cells/notation';
import { Taxes } from '../cells/terms/taxes';
import { warnOfRepeatedSkus } from '../cells/text-cells';
import type { Reading } from '../formats/format';
import { columnName } from '../formats/layout';
import { dropTotals } from '../formats/totals';
import { readRows, type OnRead, type Recognised, type Rows } from './read-rows';

export type ReadRequest = Omit<Reading, 'findings'> & { path: string };

/** All that a file says. It holds nothing that cannot be sent from a worker. */
export interface Catalogue
  extends
    Findings,
    Recognised,
    Pick<ImportPreview, 'products' | 'variants' | 'taxClasses' | 'unusedColumns'> {
  batches: Batch[];
  /** How many findings were cut from the lists. */
  unlisted?: { problems: number; warnings: number };
}

/** Whatever is wrong with the file is among the problems. */
export async function readCatalogue(request: ReadRequest, onRead?: OnRead): Promise<Catalogue> {
  const catalogue: Catalogue = {
    ...noFindings(),
    layout: null,
    needsMapping: false,
    leftOut: [],
    taxClasses: [],
    unusedColumns: [],
    products: 0,
    variants: 0,
    batches: [],
  };
  try {
    const reading = { ...request, findings: catalogue };
    const read = await readRows(request.path, reading, catalogue, onRead);
    readFamilies(read, reading, catalogue);
    nameUnusedColumns(read, catalogue);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    // What was noticed in a file that could not be read would only mislead.
    catalogue.warnings = [];
    catalogue.problems = [{ line: error.line, column: null, message: error.words }];
  }
  return catalogue;
}

function readFamilies(read: Rows, reading: Reading, catalogue: Catalogue): void {
  const { format, rows, table, hasDecimalPoints } = read;
  dropTotals(rows);
  warnOfRepeatedSkus(rows);

  const { decimalMark, round, taxClasses, weightUnit } = reading.choices;
  if (decimalMark) askForMark(catalogue, decimalMark);
  const learned = markOf(rows, reading.currency, hasDecimalPoints);
  const rounds = format.name === 'woocommerce' || format.name === 'square';
  const taxes = new Taxes(table.places, format.name === 'shopdesk', taxClasses);
  const mark = decimalMark ?? learned;
  const weights = new Weights(mark, weightUnit);
  const cellReading = { ...reading, mark, rounds, round, taxes, weights };
  const families = format.readFamilies(rows, table.places, cellReading);
  catalogue.batches = packBatches(counted(families, catalogue));
  catalogue.taxClasses = taxes.classes;
}

function nameUnusedColumns({ table, headerLine }: Rows, catalogue: Catalogue): void {
  catalogue.unusedColumns = [...table.unused]
    .sort((a, b) => a - b)
    .map((place) => catalogue.layout?.columns[place]?.name ?? columnName(place));
  if (table.unused.size === 0) return;
  const names = asList(catalogue.unusedColumns.map(columnLabel).map(inQuotes));
  const message = msg('These columns have cells that are not imported: {names}.', { names });
  catalogue.warnings.push({ line: headerLine, column: null, message });
}

function* counted(
  families: Iterable<ImportedFamily>,
  catalogue: Catalogue,
): Generator<ImportedFamily> {
  for (const family of families) {
    catalogue.products += 1;
    catalogue.variants += family.variants.filter((variant) => !variant.isPlaceholder).length;
    if (family.variants.length > LIMITS.importedVariants) {
      const message = msg('The product has over {most} variants. Split it.', {
        most: LIMITS.importedVariants,
      });
      catalogue.problems.push({ line: family.line, column: null, message });
    }
    yield family;
  }
}
