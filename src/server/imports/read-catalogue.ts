import { LIMITS } from '@shared/limits';
import type { Finding, ImportLayout } from '@shared/schemas/imports';
import { packBatches, type Batch } from './batches';
import type { ImportedFamily } from './catalogue';
import type { Field, ProductFileRow } from './cells/fields';
import { askForMark, markOf } from './cells/notation';
import { warnOfRepeatedSkus } from './cells/text-cells';
import { readFileWithinLimit, sheetsOf } from './files/open-file';
import type { TableRecord } from './files/sheet';
import { Table } from './files/table';
import { noFindings, UnreadableFile, type Findings } from './findings';
import { findTable, type TableStart } from './formats/find-header';
import type { Format, Reading, Top } from './formats/format';
import { bareLayout, columnName, doubtsAbout, recognise } from './formats/layout';
import { dropTotals } from './formats/totals';

/** How many rows a format is recognised by. */
const SAMPLE_ROWS = 200;

export type ReadRequest = Omit<Reading, 'findings'> & { path: string };

/** All that a file says. It holds nothing that cannot be sent from a worker. */
export interface Catalogue extends Findings {
  layout: ImportLayout | null;
  needsMapping: boolean;
  /** Stops the import only if it would create products. */
  problemIfNew?: Finding;
  products: number;
  variants: number;
  batches: Batch[];
  /** How many findings were cut from the lists. */
  unlisted?: { problems: number; warnings: number };
}

export type OnRead = (done: number, total: number) => void;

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
    const families = await readFamilies({ ...request, findings: catalogue }, catalogue, onRead);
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
  reading: Reading & ReadRequest,
  catalogue: Catalogue,
  onRead: OnRead | undefined,
): Promise<Iterable<ImportedFamily>> {
  const { path, choices, currency, findings } = reading;
  const bytes = await readFileWithinLimit(path);
  const size = bytes.length;
  const start = findTable(await sheetsOf(bytes, choices.encoding, findings), choices, findings);

  const rows: ProductFileRow[] = [];
  const first: TableRecord[] = [];
  let opened: Opened | undefined;
  function open(): Opened {
    const known = openTable(start, first, reading, catalogue);
    for (const record of first.slice(start.isData ? 0 : 1)) keep(known, record);
    return known;
  }
  function keep({ table, width }: Opened, record: TableRecord): void {
    const row = table.rowOf(record);
    if (!row) return;
    rows.push(row);
    if (record.cells.length > width) refuseSplitPrice(row, record);
  }
  await start.sheet.read(
    start.header,
    (record) => {
      if (opened) keep(opened, record);
      else if (first.push(record) > SAMPLE_ROWS) opened = open();
    },
    (share) => onRead?.(Math.floor(share * size), size),
  );
  const { format, table } = opened ?? open();
  if (rows.length === 0 && findings.problems.length === 0) {
    throw new UnreadableFile('There are no products below the header.', start.header.line);
  }

  dropTotals(rows);
  warnOfRepeatedSkus(rows);
  if (choices.decimalMark) askForMark(findings, choices.decimalMark);
  const learned = markOf(rows, currency, !!start.sheet.hasDecimalPoints);
  const rounds = format.name === 'woocommerce' || format.name === 'square';
  const mark = choices.decimalMark ?? learned;
  return format.readFamilies(rows, table.places, { ...reading, mark, rounds });
}

interface Opened {
  format: Format;
  table: Table<Field>;
  /** How many cells a row usually has. */
  width: number;
}

function openTable(
  { sheet, isData }: TableStart,
  records: TableRecord[],
  reading: Reading,
  catalogue: Catalogue,
): Opened {
  const top = topOf(records, isData, sheet.isGrid);
  const layout = (catalogue.layout = bareLayout(top));
  catalogue.needsMapping = true;
  const { format, places } = recognise(top, layout, reading);
  const { problem, problemIfNew, warning } = doubtsAbout(top, layout, places);
  if (problem) throw new UnreadableFile(problem.message, problem.line);
  Object.assign(catalogue, { needsMapping: false, problemIfNew });
  if (warning) catalogue.warnings.push(warning);

  const used = new Set(places.values());
  const names = top.headers.map((name, at) => name || (used.has(at) ? columnName(at) : ''));
  const shortest = Math.min(...records.slice(1).map(({ cells }) => cells.length));
  return {
    format,
    table: new Table(
      isData ? names.map((_, at) => columnName(at)) : names,
      places,
      catalogue,
      sheet.isGrid,
    ),
    width: sheet.isGrid ? Infinity : Math.max(top.headers.length, shortest),
  };
}

function topOf(records: TableRecord[], isData: boolean, isGrid: boolean): Top {
  const { line = 1, cells: header = [] } = records[0] ?? {};
  const widths = isGrid ? records.map(({ cells }) => cells.length) : [header.length];
  const length = Math.max(...widths);
  if (length > LIMITS.importColumns) {
    throw new UnreadableFile(`The file has over ${LIMITS.importColumns} columns.`, line);
  }
  const rows = records.slice(isData ? 0 : 1);
  const headers = Array.from({ length }, (_, at) => (isData ? '' : (header[at]?.trim() ?? '')));
  const samples = headers.map((_, at) => rows.flatMap(({ cells }) => cells[at]?.trim() || []));
  return { line, headers, samples };
}

/** `12,50` without quotes moves every later cell, which goes unseen if the last one is empty. */
function refuseSplitPrice(row: ProductFileRow, { cells }: TableRecord): void {
  const place = row.table.places.get('price') ?? -1;
  const joined = cells.slice(place, place + 2).join(',');
  if (!/^\D{0,3}\d+,\d\d\D{0,4}$|^\D{0,3}\d{1,3},\d{3}(\.\d+)?$/.test(joined)) return;
  row.problem('price', `The row has a cell too many. If the price is ${joined}, put it in quotes.`);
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
