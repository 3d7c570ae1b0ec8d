import { LIMITS } from '@shared/limits';
import { packBatches, type Batch } from './batches';
import type { ImportedFamily } from './catalogue';
import { askForMark, markOf } from './cells/notation';
import { warnOfRepeatedSkus } from './cells/text-cells';
import { noFindings, UnreadableFile, type Findings } from './findings';
import type { Reading } from './formats/format';
import { dropTotals } from './formats/totals';
import { readRows, type OnRead, type Recognised } from './read-rows';

export type ReadRequest = Omit<Reading, 'findings'> & { path: string };

/** All that a file says. It holds nothing that cannot be sent from a worker. */
export interface Catalogue extends Findings, Recognised {
  products: number;
  variants: number;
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
    products: 0,
    variants: 0,
    batches: [],
  };
  try {
    const families = await readFamilies(request, catalogue, onRead);
    catalogue.batches = packBatches(counted(families, catalogue));
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    // What was noticed in a file that could not be read would only mislead.
    catalogue.warnings = [];
    catalogue.problems = [{ line: error.line, column: null, message: error.message }];
  }
  return catalogue;
}

async function readFamilies(
  { path, ...request }: ReadRequest,
  catalogue: Catalogue,
  onRead: OnRead | undefined,
): Promise<Iterable<ImportedFamily>> {
  const reading = { ...request, findings: catalogue };
  const { format, rows, places, hasDecimalPoints } = await readRows(
    path,
    reading,
    catalogue,
    onRead,
  );
  dropTotals(rows);
  warnOfRepeatedSkus(rows);

  const { decimalMark } = request.choices;
  if (decimalMark) askForMark(catalogue, decimalMark);
  const learned = markOf(rows, request.currency, hasDecimalPoints);
  const rounds = format.name === 'woocommerce' || format.name === 'square';
  return format.readFamilies(rows, places, { ...reading, mark: decimalMark ?? learned, rounds });
}

function* counted(
  families: Iterable<ImportedFamily>,
  catalogue: Catalogue,
): Generator<ImportedFamily> {
  for (const family of families) {
    catalogue.products += 1;
    catalogue.variants += family.variants.filter((variant) => !variant.isPlaceholder).length;
    if (family.variants.length > LIMITS.importedVariants) {
      const message = `The product has over ${LIMITS.importedVariants} variants. Split it.`;
      catalogue.problems.push({ line: family.line, column: null, message });
    }
    yield family;
  }
}
