import type { DeliveryMethod, NewMethod } from '@shared/api/delivery/methods';
import type { Zone } from '@shared/api/delivery/zones';
import type { DeliveryKind } from '@shared/api/sales/order-terms';
import type { ShopInfo } from '@shared/api/store/settings';
import { KIND_NAMES } from '@shared/orders/word-delivery';
import { say, t } from '@shared/words/say';
import { asAmount, asText, asYesNo, type FormWords } from '@renderer/entities/edit/field-words';

import { areaWords, listOrNone, nameZone } from '@renderer/entities/delivery/word-zone';
import { wordRates, wordSchedule } from './word-method';

export type MethodValues = Omit<DeliveryMethod, '_id'>;

/** A method as its dialog opens before anything is typed. */
export function newMethod(
  kind: DeliveryKind,
  country: string | null,
  zoneId: string | null = null,
): MethodValues {
  return {
    name: '',
    kind,
    zoneId,
    countries: kind === 'local' && country ? [country] : [],
    regions: [],
    postcodes: [],
    rates: [],
    freeAbove: null,
    minimumOrder: null,
    time: '',
    instructions: '',
    schedule: null,
    allowsPayOnDelivery: kind !== 'ship',
    isOffered: true,
  };
}

/** Shipping goes to a zone, a van to its own postal codes, and a pickup nowhere. */
export function toNewMethod(kind: DeliveryKind, values: Partial<MethodValues>): NewMethod {
  const { zoneId, countries, regions, postcodes, ...others } = values;
  const where = { ship: { zoneId }, local: { countries, regions, postcodes }, pickup: {} }[kind];
  return { ...others, ...where, kind };
}

export const methodWords = (shop: ShopInfo, zones: Zone[]): FormWords<MethodValues> => ({
  name: asText(t('Name')),
  kind: { label: t('Delivery method'), show: (kind) => say(KIND_NAMES[kind]) },
  zoneId: {
    label: t('Zone'),
    show: (id) => listOrNone(zones.filter(({ _id }) => _id === id).map(nameZone)),
  },
  ...areaWords(),
  rates: { label: t('Price'), show: (rates) => wordRates(rates, shop) },
  freeAbove: asAmount(t('Free above'), shop.currency, t('Never free')),
  minimumOrder: asAmount(t('Minimum order'), shop.currency),
  time: asText(t('How long it takes')),
  instructions: asText(t('Instructions')),
  schedule: { label: t('Time slots'), show: wordSchedule },
  allowsPayOnDelivery: asYesNo(t('Customers can pay when they get their order')),
  isOffered: asYesNo(t('Offered at checkout')),
});
