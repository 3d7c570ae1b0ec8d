import type { Finding } from '@shared/schemas/imports';
import { readRecords, type CsvHeader, type CsvRecord } from './csv';
import { quoted, UnreadableFile, type Findings } from './findings';

/** The headers under which each field of a format may come. */
export type Columns<Field extends string> = Record<Field, readonly string[]>;

export type ByField<Field extends string> = Partial<Record<Field, string>>;

/** One row's cells by field. A cell is undefined if the file, or this row, has no such column. */
export class Row<Field extends string> {
  constructor(
    readonly line: number,
    readonly cells: ByField<Field>,
    private readonly headers: ByField<Field>,
    private readonly findings: Findings,
  ) {}

  problem(field: Field, message: string): void {
    this.findings.problems.push(this.#finding(field, message));
  }

  warn(field: Field, message: string): void {
    this.findings.warnings.push(this.#finding(field, message));
  }

  #finding(field: Field, message: string): Finding {
    return { line: this.line, column: this.headers[field] ?? null, message };
  }
}

const spelling = (header: string): string => header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Whether the header has one of these names, whatever its case, spaces and punctuation. */
export function hasColumn({ cells }: CsvRecord, names: readonly string[]): boolean {
  return cells.some((cell) => names.some((name) => spelling(name) === spelling(cell)));
}

/** The rows below the header, with only the format's own columns. */
export function readTable<Field extends string>(
  text: string,
  header: CsvHeader,
  columns: Columns<Field>,
  findings: Findings,
  mostRows?: number,
): Row<Field>[] {
  let layout: Layout<Field> | undefined;
  function keep(record: CsvRecord): Row<Field> | null {
    layout ??= layoutOf(record, columns);
    // Files that were joined repeat their header.
    const isHeader = layout.names.every((name, index) => name === record.cells[index]);
    return isHeader ? null : toRow(record, layout, findings);
  }
  return readRecords(text, header, keep, mostRows).filter((row) => row !== null);
}

interface Layout<Field extends string> {
  /** The header's cells, up to the last that has a name. */
  names: string[];
  headers: ByField<Field>;
  places: [Field, number][];
}

function layoutOf<Field extends string>(header: CsvRecord, columns: Columns<Field>): Layout<Field> {
  const names = header.cells.slice(0, header.cells.findLastIndex(Boolean) + 1);
  const layout: Layout<Field> = { names, headers: {}, places: [] };
  for (const field of Object.keys(columns) as Field[]) {
    const spellings = columns[field].map(spelling);
    const [name, twin] = names.filter((candidate) => spellings.includes(spelling(candidate)));
    if (name === undefined) continue;
    if (twin !== undefined) {
      const message = `The columns ${quoted(name)} and ${quoted(twin)} mean the same. Remove one.`;
      throw new UnreadableFile(message, header.line);
    }
    layout.headers[field] = name.trim();
    layout.places.push([field, names.indexOf(name)]);
  }
  return layout;
}

function toRow<Field extends string>(
  { line, cells }: CsvRecord,
  { names, headers, places }: Layout<Field>,
  findings: Findings,
): Row<Field> | null {
  const report = (list: Finding[], consequence: string): void => {
    const message = `The row has ${cells.length} cells and the header ${names.length}. ${consequence}`;
    list.push({ line, column: null, message });
  };
  if (cells.slice(names.length).some((cell) => cell.trim() !== '')) {
    report(findings.problems, 'Put quotes around any cell that holds the separator.');
    return null;
  }
  if (cells.length < names.length) report(findings.warnings, 'It is read as far as it goes.');

  const byField: ByField<Field> = {};
  for (const [field, index] of places) byField[field] = cells[index]?.trim();
  return new Row(line, byField, headers, findings);
}
