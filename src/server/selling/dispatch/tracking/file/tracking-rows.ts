import { LIMITS } from '@shared/api/rules/limits';
import { compact, type TrackingField } from '@shared/api/sales/carriers';
import { trackingBody, type TrackingInput } from '@shared/api/sales/tracking';
import { msg, type Words } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import { checkInput } from '@server/platform/requests/check-input';
import { atLine, quoted } from '@server/platform/sheets/table/findings';
import { Table, type Places, type Row } from '@server/platform/sheets/table/table';
import {
  cleanCode,
  doubtAbout,
  readOrderNumber,
  readTrackingNumbers,
  saysVoided,
} from './tracking-cells';
import type { TrackingSheet } from './tracking-sheet';

/** One label. A line of the file may hold several. */
export interface UsableRow {
  line: number;
  orderNumber: number;
  input: TrackingInput;
  isVoided: boolean;
}

export interface UnusableRow {
  line: number;
  orderNumber: number | null;
  problem: Words;
}

export interface TrackingRows {
  usable: UsableRow[];
  unusable: UnusableRow[];
  warnings: Words[];
}

const MOST_NUMBERS = 2 * LIMITS.bulkOrders;

export const WAS_VOIDED = msg('The label was voided');
export const TOO_MANY_PARCELS = msg('An order can have up to {most} parcels', {
  most: LIMITS.parcels,
});

/** A bad row is set aside with its reason. */
export function readTrackingRows(
  sheet: TrackingSheet,
  places: Places<TrackingField>,
): TrackingRows {
  const { headers, records, findings } = sheet;
  const table = new Table(headers, places, findings);
  const rows = records.flatMap((record) => table.rowOf(record) ?? []);

  const file: TrackingRows = {
    usable: [],
    unusable: findings.problems.map(({ line, message }) => ({
      line: line ?? 1,
      orderNumber: null,
      problem: message,
    })),
    warnings: findings.warnings.map(({ line, message }) => atLine(line, message)),
  };
  for (const row of rows) {
    for (const label of readRow(row)) {
      if ('problem' in label) file.unusable.push(label);
      else file.usable.push(label);
    }
    if (file.usable.length + file.unusable.length > MOST_NUMBERS) {
      const problem = msg('The file has over {most, number} tracking numbers.', {
        most: MOST_NUMBERS,
      });
      throw new Refusal('invalid_input', problem);
    }
  }
  return file;
}

function readRow({ line, cells, table }: Row<TrackingField>): (UsableRow | UnusableRow)[] {
  const order = cleanCode(cells.order);
  const orderNumber = readOrderNumber(order);
  const unusable = (problem: Words): UnusableRow => ({ line, orderNumber, problem });

  if (orderNumber === null) {
    const problem = order
      ? msg('{text} is not an order number', { text: quoted(order) })
      : msg('It has no order number');
    return [unusable(problem)];
  }
  const numbers = readTrackingNumbers(cells.number);
  if (numbers.length > LIMITS.parcels) return [unusable(TOO_MANY_PARCELS)];
  const isVoided = saysVoided(cells.voided, table.headerOf('voided'));
  const linkTo = (number: string): string | undefined =>
    numbers.length === 1
      ? cells.url
      : cells.url?.split(/[\s,;|]+/).find((link) => link.includes(compact(number)));

  return numbers.map((number) => {
    const doubt = doubtAbout(number);
    if (doubt) return unusable(isVoided ? WAS_VOIDED : doubt);
    const input: Record<string, string | undefined> = {
      number,
      carrier: cleanCode(cells.carrier) || undefined,
      url: linkTo(number) || undefined,
    };
    // The file has no fields of the API's names, so a problem quotes the cell.
    const cellOf = (field: string): Words => quoted(input[field] ?? '');
    const { value, problem } = checkInput(trackingBody, input, cellOf);
    if (!value) return unusable(problem);
    return { line, orderNumber, input: { ...value, number: compact(value.number) }, isVoided };
  });
}
