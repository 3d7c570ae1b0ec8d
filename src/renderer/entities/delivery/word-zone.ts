import { countryName } from '@shared/addresses/country-names';
import { regionName } from '@shared/addresses/regions';
import type { DeliveryMethod } from '@shared/api/delivery/methods';
import type { Area, Zone, ZoneTax } from '@shared/api/delivery/zones';
import { nameMethod } from '@shared/orders/word-delivery';
import { formatList, formatPercent } from '@shared/words/formats';
import { t } from '@shared/words/say';
import type { FormWords } from '@renderer/entities/edit/field-words';

export const EU_COUNTRIES =
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' ');

const NAMED = 4;

export const listOrNone = (items: string[]): string => formatList(items, 'plain') || t('None');

function nameFirstFew(items: string[]): string {
  if (items.length <= NAMED + 1) return formatList(items, 'plain');
  const names = formatList(items.slice(0, NAMED), 'plain');
  return t('{names} and {count, number} more', { names, count: items.length - NAMED });
}

function nameCountries(codes: string[]): string {
  const lacking = EU_COUNTRIES.filter((code) => !codes.includes(code));
  const [only] = lacking;
  if (lacking.length > 1) return nameFirstFew(codes.map(countryName));
  const union = only
    ? t('The EU without {country}', { country: countryName(only) })
    : t('European Union');
  return nameFirstFew([
    union,
    ...codes.filter((code) => !EU_COUNTRIES.includes(code)).map(countryName),
  ]);
}

/** Such as `Germany: 10115, 101*`. */
export function wordArea(area: Area & { isElsewhere?: boolean }): string {
  const narrowed = nameFirstFew([...area.regions.map(regionName), ...area.postcodes]);
  const where = [nameCountries(area.countries), narrowed].filter(Boolean).join(': ');
  if (!area.isElsewhere) return where || t('Everywhere');
  return where ? t('Everywhere else in {where}', { where }) : t('Everywhere else');
}

export const nameZone = (zone: Omit<Zone, '_id'>): string => zone.name || wordArea(zone);

/** With its zone, if another method has the same name. */
export function nameAmong(
  method: DeliveryMethod,
  methods: DeliveryMethod[],
  zones: Zone[],
): string {
  const name = nameMethod(method);
  const zone = zones.find(({ _id }) => _id === method.zoneId);
  const isTaken = methods.some((other) => other !== method && nameMethod(other) === name);
  return isTaken && zone ? `${name} · ${nameZone(zone)}` : name;
}

export function wordTax(tax: ZoneTax): string {
  if (!tax) return t('Like the zone around it, or as at home');
  if (tax.kind === 'home') return t('Taxed as at home');
  if (tax.kind === 'export') return t('Export, with no tax');
  const rates = tax.rates.map(({ home, own }) => `${formatPercent(home)} → ${formatPercent(own)}`);
  return t('Tax: {rates}', { rates: listOrNone(rates) });
}

export const areaWords = (): FormWords<Area> => ({
  countries: { label: t('Countries'), show: (codes) => listOrNone(codes.map(countryName)) },
  regions: { label: t('Regions'), show: (codes) => listOrNone(codes.map(regionName)) },
  postcodes: { label: t('Postal codes'), show: listOrNone },
});
