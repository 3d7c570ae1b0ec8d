import type { ZoneTax } from '@shared/api/delivery/zones';
import { isSamePostcode } from '@shared/delivery/postcodes';
import { toRate } from '@shared/money/pricing';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { isPartlySent } from '@server/sales/orders/moves';
import { termsOf } from '@server/sales/orders/order-delivery';
import type { OrderRow } from '@server/sales/orders/tables';
import { readSetting } from '@server/store/settings/stored-settings';
import { readPlan } from './delivery-plan';
import { locate, namePlace, rateUnder, zoneServing, type Place } from './destination';

/** Why an order cannot be sent to another address as it stands, or null if it can. */
export async function obstacleToAddress(
  db: Reader,
  order: OrderRow,
  before: Place,
  after: Place,
): Promise<Phrase | null> {
  const [plan, homeCountry] = [await readPlan(db), await readSetting(db, 'country')];
  const [from, to] = [locate(plan, before, homeCountry), locate(plan, after, homeCountry)];
  const { number } = order;
  const place = namePlace(to);

  // Its parcels' links and its tax go by the order's one country.
  if (isPartlySent(order) && from.country !== to.country)
    return msg('A part of order {number} has left, so its country cannot change', { number });
  // Zones may since have changed, which is no reason to keep a wrong house number or postcode.
  const staysAlike = from.country === to.country && isTaxedAlike(from.tax, to.tax);
  const { tax = null, isTaxExempt } = termsOf(order);
  if (!staysAlike && !isTaxExempt && !isTaxedAlike(tax, to.tax)) {
    return msg(
      'Order {number} would be taxed differently if it went to {place}. Use Edit order, which prices it anew.',
      { number, place },
    );
  }

  if (order.delivery_kind !== 'local') return null;
  const isNextDoor =
    from.country === to.country && isSamePostcode(before.postalCode ?? '', after.postalCode ?? '');
  const method = plan.methods.find(({ _id }) => _id === order.delivery_method_id);
  if (isNextDoor || (method && zoneServing(method, to))) return null;
  return msg('Order {number} goes by local delivery, which does not serve {place}', {
    number,
    place,
  });
}

export function isTaxedAlike(one: ZoneTax, other: ZoneTax): boolean {
  if ((one?.kind === 'export') !== (other?.kind === 'export')) return false;
  const mapped = [one, other].flatMap((tax) => (tax?.kind === 'own' ? tax.rates : []));
  return mapped.every(
    ({ home }) => rateUnder(one, toRate(home)) === rateUnder(other, toRate(home)),
  );
}
