import { LIMITS } from '@shared/api/rules/limits';
import { decimalsOf, fitsCurrency, toMinor } from '@shared/money/money';
import { toRate } from '@shared/money/pricing';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import { isScientific, readingsOf } from '@server/platform/sheets/cells/numbers';
import { quoted } from '@server/platform/sheets/table/findings';
import { ALLOWS_BACKORDER } from './backorder-cells';
import type { Field, ProductFileRow } from './fields';
import { askForMark, askHowToRound, type Notation } from './notation';
import { wordOf } from './text-cells';

/** Undefined for a cell that is missing or unusable. The latter is reported. */
type CellNumber = number | undefined;

/** What is wrong with a cell, given its text in quotes. */
type Fault = (cell: Phrase) => Phrase;

/** In minor units; zero if there is no price above zero. */
export function readPrice(row: ProductFileRow, field: Field, notation: Notation): CellNumber {
  const { currency, mark } = notation;
  const cell = row.cells[field];
  if (cell === undefined) return undefined;
  warnIfRounded(row, field, cell);
  const decimals = decimalsOf(currency);
  const readings = cell === '' ? [0] : readingsOf(cell, mark ?? (decimals === 3 ? '.' : undefined));
  // Without decimals in the currency, 1,200 can only be the larger reading.
  const [price, other] = decimals === 0 ? readings.toSorted(largestFirst).slice(0, 1) : readings;
  const refuse = (fault: Fault): CellNumber => refuseCell(row, field, fault);

  if (price === undefined)
    return refuse((cell) => msg('{cell} is not a price. Write it like 12.50.', { cell }));
  if (other !== undefined) return refuseAsAmbiguous(row, field, readings);
  if (price > LIMITS.price)
    return refuse((cell) =>
      msg('{cell} is above the highest price, {most}.', { cell, most: LIMITS.price }),
    );
  const amount = Math.max(price, 0);
  const minor = fitsCurrency(amount, currency)
    ? toMinor(amount, currency)
    : roundPrice(row, field, amount, notation);
  if (minor === 0) row.warn(field, msg('There is no price above zero, so this is a draft.'));
  return minor;
}

function roundPrice(
  row: ProductFileRow,
  field: Field,
  price: number,
  notation: Notation,
): CellNumber {
  const { currency, rounds, round } = notation;
  const cell = row.cells[field] ?? '';
  // In a list that someone typed, three decimals may be a thousand in another notation.
  const isDoubtful = decimalsOf(currency) === 0 || (!rounds && /[.,]\d{3}(?!\d)/.test(cell));
  const isFirst = isDoubtful && askHowToRound(row.table.findings, notation);
  if (isDoubtful && !round) {
    const fault: Fault = (cell) =>
      msg('{cell} has more decimals than {currency} has. Choose how to round all such prices.', {
        cell,
        currency,
      });
    return isFirst ? refuseCell(row, field, fault) : undefined;
  }
  // Shifting the point in the text keeps 1.005 from becoming 100.4999.
  const exact = Number(`${price.toFixed(10)}e${decimalsOf(currency)}`);
  const minor = round === 'down' ? Math.floor(exact) : Math.round(exact);
  row.warn(
    field,
    msg('{cell} is rounded to {price}.', { cell: quoted(cell), price: asMoney(minor, currency) }),
  );
  return minor;
}

const PIECES = /(?<=\d) ?(pcs?|pieces?|units?|each|ea|stk|stück|pzs?|uds?|шт|个|個)\.?$/i;

/** A stock count or a threshold. An empty cell states none. */
export function readCount(
  row: ProductFileRow,
  field: Field,
  { mark, rounds }: Notation,
): CellNumber {
  const cell = row.cells[field];
  if (!cell) return undefined;
  warnIfRounded(row, field, cell);
  const readings = readingsOf(cell.replace(PIECES, ''), mark);
  // 1,200 is whole in only one reading, but 5.000 is in both.
  const whole = readings.filter(Number.isInteger);
  if (whole.length > 1) return refuseAsAmbiguous(row, field, whole);

  const count = whole[0] ?? (rounds ? readings.toSorted(largestFirst).at(-1) : undefined);
  if (count === undefined || count > LIMITS.stock) {
    return refuseCell(row, field, (cell) =>
      msg('{cell} is not a whole number up to {most}.', { cell, most: LIMITS.stock }),
    );
  }
  const taken = Math.max(Math.floor(count), 0);
  const isOwed =
    count < 0 && field === 'stock' && ALLOWS_BACKORDER.get(wordOf(row.cells.allowsBackorder ?? ''));
  if (isOwed) {
    // Only an order can wait, and those orders are not in this shop.
    row.warn(
      field,
      msg(
        'The old shop owes {owed, number} of these to its orders. The stock here is taken as 0: when more come, put those aside and receive the rest.',
        { owed: -count },
      ),
    );
  } else if (taken !== count) {
    row.warn(
      field,
      msg('The count is {count, number, ::group-off .##########}, which is taken as {taken}.', {
        count,
        taken,
      }),
    );
  }
  return taken;
}

/** In parts per million. */
export function readTaxRate(row: ProductFileRow, isPercent: boolean): CellNumber {
  const cell = row.cells.taxRate ?? '';
  const percent = readingsOf(cell.replace(/\s*%$/, '')).toSorted(largestFirst).at(-1);
  if (percent === undefined || percent < 0 || percent > 100) {
    return refuseCell(row, 'taxRate', (cell) =>
      msg('{cell} is not a rate from 0 to 100. Write it like 19%.', { cell }),
    );
  }
  if (percent > 0 && percent < 1 && !isPercent && !cell.endsWith('%')) {
    return refuseCell(row, 'taxRate', (cell) =>
      msg('{cell} could be a fraction or a percentage. Write it like 19%.', { cell }),
    );
  }
  return toRate(percent);
}

function refuseCell(row: ProductFileRow, field: Field, fault: Fault): CellNumber {
  row.problem(field, fault(quoted(row.cells[field] ?? '')));
  return undefined;
}

function refuseAsAmbiguous(row: ProductFileRow, field: Field, readings: number[]): CellNumber {
  askForMark(row.table.findings, null);
  const [first = 0, second = 0] = readings;
  return refuseCell(row, field, (cell) =>
    msg(
      '{cell} could mean {first, number, ::group-off} or {second, number, ::group-off}. Choose the decimal mark.',
      { cell, first, second },
    ),
  );
}

function warnIfRounded(row: ProductFileRow, field: Field, cell: string): void {
  if (isScientific(cell))
    row.warn(field, msg('A spreadsheet may have rounded {cell}.', { cell: quoted(cell) }));
}

const largestFirst = (a: number, b: number): number => Math.abs(b) - Math.abs(a);
