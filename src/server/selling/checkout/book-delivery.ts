import type { NewOrder } from '@shared/api/sales/orders';
import type { Pricing } from '@shared/money/pricing';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { toFlag } from '@server/platform/db/tables';
import { Refusal } from '@server/platform/errors/refusal';
import { readPlan, type DeliveryPlan } from '@server/sales/delivery/delivery-plan';
import { locate, type Destination } from '@server/sales/delivery/destination';
import {
  cheapestFirst,
  isDeclined,
  isQuote,
  quote,
  whyNone,
  type Cart,
  type Quote,
} from '@server/sales/delivery/quote';
import type { DatedSlot } from '@server/sales/delivery/schedule';
import { claimSlot } from '@server/sales/delivery/slot-places';
import type { DeliveryColumns, DeliveryTerms } from '@server/sales/orders/order-delivery';
import type { OrderRow } from '@server/sales/orders/tables';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { awaitedUntil, type Line } from './order-lines';

/** How a shopper asked for the order to reach them. */
export interface DeliveryWish extends Pick<
  NewOrder,
  'shippingAddress' | 'deliveryMethodId' | 'slotStart'
> {
  /** They chose to pay in person. */
  paysInPerson: boolean;
}

export interface BookedDelivery {
  pricing: Pricing<Line>;
  columns: DeliveryColumns & Pick<OrderRow, 'shipping_address'>;
}

/** Prices the order for the method that was asked for, and takes a place in its slot. */
export async function bookDelivery(
  tx: Transaction,
  settings: StoredSettings,
  wish: DeliveryWish,
  cart: Cart<Line>,
  at: number,
): Promise<BookedDelivery> {
  const chosen = chooseMethod(await readPlan(tx), settings, wish, cart);
  const slot = await claimSlot(tx, chosen.method, wish.slotStart, {
    at,
    timeZone: settings.timeZone,
    firstDay: awaitedUntil(cart.lines),
  });
  return { pricing: chosen.pricing, columns: deliveryColumns(chosen, cart, slot, wish) };
}

/** What an order keeps of the way that it goes. */
export function deliveryColumns(
  { method, zone, tax }: Quote<Line>,
  cart: Cart<Line>,
  slot: Pick<DatedSlot, 'start' | 'end'> | null,
  wish: DeliveryWish,
): BookedDelivery['columns'] {
  const { name, time, instructions } = method;
  const terms: DeliveryTerms = {
    name,
    zone: zone?.name ?? '',
    time,
    instructions,
    ...(tax && { tax }),
    ...(cart.isTaxExempt && { isTaxExempt: true }),
    ...(cart.agreedShipping !== undefined && { isShippingAgreed: true }),
  };
  return {
    shipping_address: zone && JSON.stringify(wish.shippingAddress),
    delivery_kind: method.kind,
    delivery_method_id: method._id,
    delivery_zone_id: zone?._id ?? null,
    delivery_terms: JSON.stringify(terms),
    slot_start: slot?.start ?? null,
    slot_end: slot?.end ?? null,
    pays_on_delivery: toFlag(wish.paysInPerson && method.allowsPayOnDelivery),
  };
}

export function chooseMethod<Priced extends Line>(
  plan: DeliveryPlan,
  settings: StoredSettings,
  { shippingAddress, deliveryMethodId }: Omit<DeliveryWish, 'paysInPerson'>,
  cart: Cart<Priced>,
): Quote<Priced> {
  const refuse = (cause: Phrase): Refusal => new Refusal('delivery_refused', cause);
  const locateAddress = (): Destination => {
    if (shippingAddress) return locate(plan, shippingAddress, settings.country);
    const field = msg('"{text}"', { text: 'shippingAddress' });
    throw new Refusal('invalid_input', msg('{field} is required', { field }));
  };

  if (deliveryMethodId === undefined) {
    const destination = locateAddress();
    const shipping = plan.methods.filter(({ kind }) => kind === 'ship');
    const answers = shipping.map((method) => quote(method, cart, destination, settings));
    const [cheapest] = answers.filter(isQuote).sort(cheapestFirst);
    if (!cheapest) throw refuse(whyNone(answers.filter(isDeclined), destination));
    return cheapest;
  }

  const method = plan.methods.find(({ _id }) => _id === deliveryMethodId);
  if (!method)
    throw refuse(msg('This delivery method is no longer offered. Please choose another.'));
  const answer = quote(method, cart, method.kind === 'pickup' ? null : locateAddress(), settings);
  if (!isQuote(answer)) throw refuse(answer.reason);
  return answer;
}
