import { countryCodeOf } from '@shared/addresses/country-names';
import { printAddress } from '@shared/addresses/print-address';
import type { DriverStop, Tick } from '@shared/api/delivery/runs';
import type { Address } from '@shared/api/sales/orders';
import type { Slot } from '@shared/api/sales/shipments';
import { wordLine } from '@shared/catalogue/word-line';
import { isoDay } from '@shared/time/dates';
import { clockFormat, formatMoney, formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { wordSlot } from './word-delivery';

/** More than any real address has, and few enough for a QR code. */
const LONGEST_PLACE = 160;

/** Opens a phone's map app, or its browser, on the way there. It names no person. */
export function mapLinkOf({ address, postalCode, city, country }: Address): string {
  const place = `${address}, ${postalCode} ${city}, ${country}`.slice(0, LONGEST_PLACE);
  const query = new URLSearchParams({ api: '1', destination: place });
  return `https://www.google.com/maps/dir/?${query.toString()}`;
}

/** The lines under the name. The van stays in its country. */
export const streetLinesOf = (address: Address): string[] =>
  printAddress({ ...address, fullName: '' }, countryCodeOf(address.country));

/** Such as `9:00 AM – 12:00 PM`. A slot on another day than the run's says its day too. */
export function wordStopTime(slot: Slot | null, day: string, timeZone: string): string {
  if (!slot) return t('Any time');
  return isoDay(slot.start, timeZone) === day
    ? clockFormat(timeZone).formatRange(new Date(slot.start), new Date(slot.end))
    : wordSlot(slot, timeZone);
}

export const wordGoods = (goods: DriverStop['goods']): string[] =>
  goods.map((line) => `${formatNumber(line.quantity)} × ${wordLine(line).label}`);

export function wordTick({ outcome, collected }: Tick, currency: string): string {
  if (outcome === 'not_home') return t('Not at home');
  if (!collected) return t('Delivered');
  const amount = formatMoney(collected.amount, currency);
  return collected.method === 'cash'
    ? t('Delivered, {amount} in cash', { amount })
    : t('Delivered, {amount} by card', { amount });
}
