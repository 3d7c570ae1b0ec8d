import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '@shared/limits';
import { UnreadableFile } from './findings';

const DELIMITERS = [',', ';', '\t', '|'];

/** How far down a header is looked for, below titles and Excel's `sep=` line. */
const HEADER_LINES = 50;
const HEADER_LENGTH = 100_000;

const [LINE_FEED, QUOTE] = [10, 34];

export interface CsvRecord {
  /** Where it starts. A quoted cell may span lines. */
  line: number;
  cells: string[];
}

export interface CsvHeader extends CsvRecord {
  delimiter: string;
}

/** Each of the first lines as each delimiter would split it, for a format to find its own in. */
export function possibleHeaders(text: string): CsvHeader[] {
  const lines = text.slice(0, HEADER_LENGTH).split('\n', HEADER_LINES);
  return lines.flatMap((content, index) =>
    DELIMITERS.filter((delimiter) => content.includes(delimiter)).map((delimiter) => ({
      line: index + 1,
      delimiter,
      cells: content.split(delimiter).map((cell) => cell.replaceAll('"', '').trim()),
    })),
  );
}

/** The header and the records below it, but for empty ones, each as `keep` makes it. */
export function readRecords<Kept>(
  text: string,
  header: CsvHeader,
  keep: (record: CsvRecord) => Kept,
  mostRows: number = LIMITS.importRows,
): Kept[] {
  // The estimate counts empty rows too, so it is held only to the widest limit.
  if (estimateRows(text) - header.line > LIMITS.importRows) throw tooManyRows(mostRows);
  const above = text.split('\n', header.line - 1).map((content) => `${content}\n`);
  const table = Buffer.from(text.slice(above.join('').length));

  function read(allowsBareQuotes: boolean): Kept[] {
    const kept: Kept[] = [];
    let line = header.line;
    try {
      parse(table, {
        delimiter: header.delimiter,
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: allowsBareQuotes,
        trim: header.delimiter !== '\t',
        on_record(cells: string[]) {
          if (cells.some((cell) => cell.trim() !== '')) kept.push(keep({ line, cells }));
          if (kept.length - 1 > mostRows) throw tooManyRows(mostRows);
          line += cells.join('').split('\n').length;
          return null;
        },
      });
      return kept;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // People type 12" in a cell. Allowing that also hides unclosed quotes, so it comes second.
      if (error.code === 'INVALID_OPENING_QUOTE' && !allowsBareQuotes) return read(true);
      throw new UnreadableFile(
        'A quotation mark in this row is not closed, or one inside a quoted cell is not doubled.',
        line,
      );
    }
  }
  return read(false);
}

/** Counts line ends outside quotes: far quicker than parsing, but a bare quote hides some. */
function estimateRows(text: string): number {
  let rows = 1;
  let isQuoted = false;
  for (let index = 0; index < text.length - 1; index += 1) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) isQuoted = !isQuoted;
    else if (code === LINE_FEED && !isQuoted) rows += 1;
  }
  return rows;
}

function tooManyRows(mostRows: number): UnreadableFile {
  const limit = mostRows.toLocaleString('en');
  return new UnreadableFile(`The file has over ${limit} rows. Split it and import each part.`);
}
