import type { Readable } from 'node:stream';
import { countryCodeOf, countryName } from '@shared/addresses/country-names';
import type { DayRange } from '@shared/api/operations/reports';
import type { Tender } from '@shared/api/sales/order-terms';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { toPercent } from '@shared/money/pricing';
import { isoDateTime } from '@shared/time/dates';
import { ENGLISH, inLocale } from '@shared/words/locale';
import { asDay, msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Author } from '@server/platform/requests/author';
import { csvFile, type Column } from '@server/platform/sheets/csv/csv-file';
import { timeZoneAt } from '@server/sales/books/book-day';
import { valueOf } from '@server/sales/books/portions';
import { countryAt } from '@server/sales/orders/address';
import { logActivity } from '@server/store/activity/activity-log';
import { readSettings, type StoredSettings } from '@server/store/settings/stored-settings';
import { findTaxRates, readJournal, scopeOf, type JournalEntry, type TaxedEntry } from './journal';

/** The accountant's CSV: a row for each posting, and each move of money that has none. */
export async function exportAccounts(
  shop: Context,
  range: DayRange,
  author: Author,
): Promise<Readable> {
  const { read } = shop.db;
  const stamp = { author, at: shop.now() };
  const settings = await readSettings(read);
  // Each tax rate has its columns, so the journal is read twice and must not grow in between.
  const scope = await scopeOf(read, range, stamp.at);
  const rates = await findTaxRates(read, scope);

  const summary = msg('Exported the accounts from {from} to {to}', {
    from: asDay(range.from),
    to: asDay(range.to),
  });
  await shop.db.write((tx) => logActivity(tx, { area: 'orders', summary }, stamp));
  const inMajor = ([name, minorOf]: [string, Amount]): Column<JournalEntry> => [
    name,
    (entry) => toMajor(minorOf(entry), settings.currency),
  ];
  const columns = [
    ...textColumns(settings),
    ...amountColumns(rates).map(inMajor),
    ...DESTINATION_COLUMNS,
    inMajor(RECEIVABLES),
  ];
  return csvFile(columns, readJournal(read, scope));
}

/* eslint-disable words/no-bare-text -- Programs read the file, so its headers and types are fixed. */
function typeOf({ posted: [sold], money: [paid], onAccount }: JournalEntry): string {
  if (sold) return sold.kind === 'refund' && sold.cause === 'return' ? 'return' : sold.kind;
  const type = onAccount === null ? 'deposit' : 'settlement';
  return !paid || paid.kind === 'payment' ? type : `${type} ${paid.kind}`;
}

function textColumns(settings: StoredSettings): Column<JournalEntry>[] {
  return [
    ['Date', ({ day }) => day],
    ['Time', ({ created_at: at }) => isoDateTime(at, timeZoneAt(at, settings)).slice(11)],
    ['Type', typeOf],
    ['Order', ({ order }) => order?.number ?? null],
    ['Channel', ({ order }) => order?.channel ?? null],
    ['Method', ({ money }) => (money.length > 1 ? 'split' : (money[0]?.method ?? null))],
    ['Device', ({ money }) => money[0]?.device ?? null],
    ['Reference', ({ money }) => money[0]?.reference ?? null],
    ['Currency', () => settings.currency],
  ];
}

/** One name for each country, however it was typed, so that the file can be pivoted by it. */
function destinationOf({ id, order }: JournalEntry): Record<'name' | 'code', string | null> {
  const typed = order ? countryAt(order, id) : null;
  const code = typed ? countryCodeOf(typed) : null;
  return { name: code ? inLocale(ENGLISH, () => countryName(code)) : typed, code };
}

/** Empty if the goods were collected. */
const DESTINATION_COLUMNS: Column<JournalEntry>[] = [
  ['Country', (entry) => destinationOf(entry).name],
  ['Country code', (entry) => destinationOf(entry).code],
];

type Amount = (entry: JournalEntry) => number;

const isShipping = ({ line_kind }: TaxedEntry): boolean => line_kind === 'shipping';

/** Of the sale entries that pass the test, at one rate or at all of them. */
function posted(
  figure: 'net' | 'tax',
  test: (entry: TaxedEntry) => boolean,
  rate?: number,
): Amount {
  const isOwn = (entry: TaxedEntry) => test(entry) && entry.tax_rate === (rate ?? entry.tax_rate);
  return (entry) => sumOf(entry.posted.filter(isOwn), figure);
}

const items = (rate?: number): Amount => posted('net', (entry) => !isShipping(entry), rate);
const shipping = (rate?: number): Amount => posted('net', isShipping, rate);
const tax = (rate?: number): Amount => posted('tax', () => true, rate);
const total: Amount = (entry) => valueOf(entry.posted);
const moved: Amount = ({ money }) => sumOf(money, 'amount');
const owed: Amount = ({ onAccount }) => onAccount ?? 0;
const isTakenBack = ({ posted: [sold] }: JournalEntry): boolean => sold?.kind === 'refund';
const fees: Amount = ({ money }) => 0 - sumOf(money, 'fee');

const RECEIVABLES: [string, Amount] = ['Receivables', owed];

function movedBy(tender: Tender): Amount {
  return (entry) =>
    moved({ ...entry, money: entry.money.filter(({ method }) => method === tender) });
}

function amountColumns(rates: Record<'goods' | 'shipping', number[]>): [string, Amount][] {
  const ofTaxedShipping = rates.shipping.filter((rate) => rate > 0);
  const all = [...new Set([...rates.goods, ...ofTaxedShipping])].sort((a, b) => a - b);
  const atRate = (name: string, amount: typeof items, rate: number): [string, Amount] => [
    `${name} at ${toPercent(rate)}%`,
    amount(rate),
  ];
  return [
    ...all.flatMap((rate) => [atRate('Items', items, rate), atRate('Tax', tax, rate)]),
    ['Items', items()],
    ['Tax', tax()],
    ['Shipping', shipping()],
    ['Total', total],
    ['Sales', (entry) => (isTakenBack(entry) ? 0 : total(entry))],
    ['Refunds', (entry) => (isTakenBack(entry) ? total(entry) : 0)],
    ['PayPal fees', fees],
    ['Received', (entry) => moved(entry) + fees(entry)],
    ['By PayPal', movedBy('paypal')],
    ['By cash', movedBy('cash')],
    ['By terminal', movedBy('terminal')],
    ['By transfer', movedBy('transfer')],
    ['Deposits', (entry) => moved(entry) + owed(entry) - total(entry)],
    // Shipping that is all untaxed needs no breakdown.
    ...(ofTaxedShipping.length > 0 ? rates.shipping : []).map((rate) =>
      atRate('Shipping', shipping, rate),
    ),
  ];
}
