import { LIMITS } from '@shared/limits';
import { orderNumberIn } from '@shared/order-code';
import { trackingBody, type TrackingInput } from '@shared/schemas/tracking';
import { checkInput } from '../check-input';
import { unguardCode } from '../exports/cell-guards';
import { isScientific, readingsOf } from '../imports/cells/numbers';
import { YES_OR_NO } from '../imports/cells/text-cells';
import { readRecords } from '../imports/files/csv';
import type { TableRecord } from '../imports/files/sheet';
import { refuseTwinColumns, Table, type Row } from '../imports/files/table';
import { toCleanUtf8 } from '../imports/files/text-file';
import { noFindings, quoted, UnreadableFile } from '../imports/findings';
import { findColumns, type TrackingField } from './tracking-columns';

export interface UsableRow {
  line: number;
  orderNumber: number;
  input: TrackingInput;
}

export interface UnusableRow {
  line: number;
  orderNumber: number | null;
  problem: string;
}

export interface TrackingFile {
  usable: UsableRow[];
  unusable: UnusableRow[];
  warnings: string[];
}

/** Reads a carrier's CSV. A bad row is set aside; a bad file throws `UnreadableFile`. */
export function readTrackingFile(bytes: Buffer): TrackingFile {
  const findings = noFindings();
  const text = toCleanUtf8(bytes, findings, { guesses: true });
  const { header, places } = findColumns(text);
  refuseTwinColumns(header, places);
  const rows: Row<TrackingField>[] = [];
  let table: Table<TrackingField> | undefined;
  function keep(record: TableRecord): void {
    const row = (table ??= new Table(record.cells, places, findings)).rowOf(record);
    if (row) rows.push(row);
  }
  readRecords(text, header, keep, LIMITS.bulkOrders);
  const count = rows.length + findings.problems.length;
  if (count === 0) throw new UnreadableFile('There are no rows below the header.');

  const file: TrackingFile = {
    usable: [],
    unusable: findings.problems.map(({ line, message }) => ({
      line: line ?? header.line,
      orderNumber: null,
      problem: message,
    })),
    warnings: findings.warnings.map(({ line, message }) => atLine(line, message)),
  };
  const firstLines = new Map<number, number>();
  for (const row of rows.map(readRow)) {
    if ('problem' in row) {
      file.unusable.push(row);
    } else if (firstLines.has(row.orderNumber)) {
      const problem = `Line ${firstLines.get(row.orderNumber) ?? ''} has this order already, and an order holds one tracking number`;
      file.unusable.push({ line: row.line, orderNumber: row.orderNumber, problem });
    } else {
      firstLines.set(row.orderNumber, row.line);
      file.usable.push(row);
    }
  }
  return file;
}

export const atLine = (line: number | null, message: string): string =>
  line === null ? message : `Line ${line}: ${message}`;

function readRow({ line, cells }: Row<TrackingField>): UsableRow | UnusableRow {
  const [order = '', number = ''] = [cells.order, cells.number].map((cell = '') =>
    unguardCode(cell)
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .trim(),
  );
  const orderNumber = readOrderNumber(order);
  const unusable = (problem: string): UnusableRow => ({ line, orderNumber, problem });

  if (orderNumber === null) {
    return unusable(order ? `${quoted(order)} is not an order number` : 'It has no order number');
  }
  if (YES_OR_NO.get(cells.isVoid?.toLowerCase() ?? '')) return unusable('The label was voided');
  if (number === '') return unusable('It has no tracking number');
  if (isScientific(number)) {
    return unusable(
      `A spreadsheet shortened the tracking number to ${quoted(number)}. Import the carrier's original file`,
    );
  }
  const input = { number, carrier: cells.carrier || undefined, url: cells.url || undefined };
  const { value, problem } = checkInput(trackingBody, input);
  return value ? { line, orderNumber, input: value } : unusable(inFileTerms(problem, input));
}

/** `"url" must be…` becomes `"ftp://…" must be…`: the file has no field of that name. */
function inFileTerms(problem: string, input: Record<string, string | undefined>): string {
  return problem.replace(/^"(\w+)"/, (_match, field: string) => quoted(input[field] ?? ''));
}

/** `1001`, `#1001` or `ORD1001`, also as a spreadsheet writes numbers: `1,001` or `1001.0`. */
function readOrderNumber(cell: string): number | null {
  if (!/^[\d.,'’ ]+$/.test(cell)) return orderNumberIn(cell.replace(/\s/g, ''));
  const [only, other] = readingsOf(cell).filter(Number.isSafeInteger);
  return only !== undefined && other === undefined ? only : null;
}
