import { LIMITS } from '@shared/api/rules/limits';
import { msg, type Phrase } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import { possibleHeaders, readRecords, type CsvHeader } from '@server/platform/sheets/csv/read-csv';
import { toCleanUtf8 } from '@server/platform/sheets/csv/text-file';
import {
  atLine,
  noFindings,
  UnreadableFile,
  type Findings,
} from '@server/platform/sheets/table/findings';
import type { TableRecord } from '@server/platform/sheets/table/sheet';
import { findPlaces } from '@server/platform/sheets/table/table';
import { COLUMN_NAMES } from './column-names';
import { readOrderNumber } from './tracking-cells';

/** A carrier's file, before anyone has said what its columns mean. */
export interface TrackingSheet {
  /** The columns' numbers, if the file has no header row. */
  headers: string[];
  hasHeader: boolean;
  records: TableRecord[];
  findings: Findings;
}

export function readTrackingSheet(bytes: Buffer): TrackingSheet {
  try {
    return readSheet(bytes);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    throw new Refusal('invalid_input', atLine(error.line, error.words));
  }
}

function readSheet(bytes: Buffer): TrackingSheet {
  const findings = noFindings();
  const text = toCleanUtf8(bytes, findings, { anyScript: true });
  const candidates = possibleHeaders(text).filter(({ cells }) => cells.filter(Boolean).length > 1);
  const named = namedHeader(candidates);
  const start = named ?? firstFullLine(candidates);
  if (!start || (!named && text.includes(0))) throw new UnreadableFile(whyNoTable(text));

  const all: TableRecord[] = [];
  readRecords(text, start, (record) => all.push(record), LIMITS.bulkOrders);
  const cells = all[0]?.cells ?? [];
  if (cells.length > LIMITS.importColumns) {
    throw new UnreadableFile(
      msg('The file has over {most} columns.', { most: LIMITS.importColumns }),
    );
  }
  const hasHeader = named !== undefined || cells.every((cell) => readOrderNumber(cell) === null);
  const records = hasHeader ? all.slice(1) : all;
  if (records.length === 0) throw new UnreadableFile(msg('There are no rows below the header.'));
  const headers = hasHeader ? cells : cells.map((_cell, index) => String(index + 1));
  return { headers, hasHeader, records, findings };
}

/** The first line that names both columns that are needed, or else one of them. */
function namedHeader(lines: CsvHeader[]): CsvHeader | undefined {
  const needed = ({ cells }: CsvHeader): boolean[] => {
    const places = findPlaces(cells, COLUMN_NAMES);
    return [places.has('order'), places.has('number')];
  };
  return (
    lines.find((line) => needed(line).every(Boolean)) ??
    lines.find((line) => needed(line).some(Boolean))
  );
}

/** Titles above a table have fewer cells than most lines. */
function firstFullLine(lines: CsvHeader[]): CsvHeader | undefined {
  const widths = lines.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)] ?? 0;
  return lines.find(({ cells }) => cells.length >= usual);
}

function whyNoTable(text: Buffer): Phrase {
  if (text.toString().trim() === '') return msg('The file is empty.');
  return text.includes(0)
    ? msg('This is not a text file. Import the CSV export of the carrier.')
    : msg('The file needs a column of order numbers and a column of tracking numbers.');
}
