import type { DeliveryMethod, Rate, Schedule } from '@shared/api/delivery/methods';
import type { DeliveryKind } from '@shared/api/sales/order-terms';
import { toMajor } from '@shared/money/money';
import type { Locale } from '@shared/words/locale';
import { msg, type Phrase } from '@shared/words/phrase';
import { sayIn } from '@shared/words/say';
import type { Transaction } from '@server/platform/db/database';
import { readMethods, readPlan, type DeliveryPlan } from '@server/sales/delivery/delivery-plan';
import { isWorldwide } from '@server/sales/delivery/destination';
import {
  blankMethod,
  saveMethod,
  type MethodChanges,
} from '@server/sales/delivery/managing/save-method';
import type { DemoAddress } from './demo-files';
import { priceIn } from './sample-products';

/** The ways in which sample orders go. Shipping has none where the shop's own methods serve. */
export type SampleMethods = Record<'local' | 'pickup', DeliveryMethod> & { ship?: DeliveryMethod };

const WEEKDAYS = [1, 2, 3, 4, 5, 6];

export const VAN_TIMES: Schedule = {
  slots: [
    { weekdays: WEEKDAYS, from: '09:00', to: '12:00', capacity: 12 },
    { weekdays: WEEKDAYS, from: '15:00', to: '18:00', capacity: 12 },
  ],
  leadMinutes: 120,
  daysAhead: 7,
  closedDates: [],
};

/** A van around the given address, and a pickup. Needs the settings' lock. */
export async function addSampleMethods(
  tx: Transaction,
  { country, postalCode }: DemoAddress,
  { currency, ...locale }: Locale & { currency: string },
): Promise<SampleMethods> {
  const amount = (dollars: number): number => toMajor(priceIn(currency, dollars), currency);
  const flat = (dollars: number): Rate[] => [
    { upToGrams: null, upToValue: null, price: amount(dollars) },
  ];
  const add = (kind: DeliveryKind, name: Phrase, terms: MethodChanges): Promise<DeliveryMethod> =>
    saveMethod(
      tx,
      { ...blankMethod(kind), isSample: true },
      { name: sayIn(locale, name), ...terms },
    );

  return {
    ship: takesEveryOrder(await readPlan(tx))
      ? undefined
      : await add('ship', msg('Parcel (sample)'), { rates: flat(10) }),
    local: await add('local', msg('Our own van (sample)'), {
      countries: [country],
      postcodes: [`${postalCode.slice(0, 3)}*`],
      rates: flat(3),
      freeAbove: amount(50),
      schedule: VAN_TIMES,
    }),
    pickup: await add('pickup', msg('At the shop (sample)'), {
      time: sayIn(locale, msg('Usually ready in two hours')),
      instructions: sayIn(locale, msg('Come to the counter and give your order number.')),
    }),
  };
}

export async function withdrawSampleMethods(tx: Transaction): Promise<void> {
  for (const method of await readMethods(tx)) {
    if (method.isSample) await saveMethod(tx, method, { isOffered: false });
  }
}

/** As a new shop's first method does. One that has traded may ship to only some places. */
function takesEveryOrder({ methods, zones }: DeliveryPlan): boolean {
  const isUnbounded = ({ upToGrams, upToValue }: Rate): boolean =>
    (upToGrams ?? upToValue) === null;
  return methods.some(
    ({ kind, isOffered, minimumOrder, rates, zoneId }) =>
      kind === 'ship' &&
      isOffered &&
      !minimumOrder &&
      (rates.length === 0 || rates.some(isUnbounded)) &&
      zones.some((zone) => zone._id === zoneId && isWorldwide(zone) && !zone.isElsewhere),
  );
}
