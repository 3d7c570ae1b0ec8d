import { LIMITS } from '@shared/limits';
import { decimalsOf, fitsCurrency, formatMoney, toMinor } from '@shared/money';
import { quoted } from './findings';
import { decimalMarkOf, isScientific, readingsOf, unitOf, type DecimalMark } from './numbers';
import type { Row } from './table';

/** How one file's numbers are to be read. */
export interface Notation {
  currency: string;
  mark: DecimalMark | undefined;
}

/** Learns the notation from the file's prices, and warns once if they name another currency. */
export function notationOf<Field extends string>(
  rows: Row<Field>[],
  price: Field,
  currency: string,
): Notation {
  const ownUnits = formatMoney(0, currency) + currency;
  for (const row of rows) {
    const cell = row.cells[price] ?? '';
    const unit = /\p{Sc}/u.exec(cell)?.[0] ?? unitOf(cell)?.replace('.', '');
    if (!unit || ownUnits.includes(unit) || readingsOf(cell).length === 0) continue;
    row.warn(price, `Prices in ${unit} are taken as ${currency}, without conversion.`);
    break;
  }
  return { currency, mark: decimalMarkOf(rows.map((row) => row.cells[price] ?? '')) };
}

/** In minor units; zero if there is no price above zero. */
export function readPrice<Field extends string>(
  row: Row<Field>,
  field: Field,
  { currency, mark }: Notation,
): number | undefined {
  const cell = row.cells[field];
  if (cell === undefined) return undefined;
  warnIfRounded(row, field, cell);
  const decimals = decimalsOf(currency);
  const readings = cell === '' ? [0] : readingsOf(cell, mark ?? (decimals === 3 ? '.' : undefined));
  // Without decimals in the currency, 1,200 can only be the larger reading.
  const [price, other] = decimals === 0 && readings.length > 1 ? [largest(readings)] : readings;

  let fault: string;
  if (price === undefined) fault = 'is not a price. Write it like 12.50';
  else if (other !== undefined) fault = `could mean ${price} or ${other}. Write it like 1234.00`;
  else if (price > LIMITS.price) fault = `is above the highest price, ${LIMITS.price}`;
  else if (!fitsCurrency(price, currency)) fault = `has more decimals than ${currency} has`;
  else {
    if (price <= 0) row.warn(field, 'There is no price above zero, so this is a draft.');
    return toMinor(Math.max(price, 0), currency);
  }
  row.problem(field, `${quoted(cell)} ${fault}.`);
  return undefined;
}

export function readStock<Field extends string>(
  row: Row<Field>,
  field: Field,
  { mark }: Notation,
): number | undefined {
  const cell = row.cells[field];
  if (!cell) return undefined;
  warnIfRounded(row, field, cell);
  const count = largest(readingsOf(cell, mark));
  if (count === undefined || !Number.isInteger(count) || count > LIMITS.stock) {
    row.problem(field, `${quoted(cell)} is not a whole number up to ${LIMITS.stock}.`);
    return undefined;
  }
  if (count < 0) row.warn(field, `The stock is ${count}, which is taken as 0.`);
  return Math.max(count, 0);
}

function warnIfRounded<Field extends string>(row: Row<Field>, field: Field, cell: string): void {
  if (isScientific(cell)) row.warn(field, `A spreadsheet may have rounded ${quoted(cell)}.`);
}

const largest = (readings: number[]): number | undefined =>
  readings.toSorted((a, b) => Math.abs(b) - Math.abs(a))[0];
