import { AHEAD_CHANNELS, type DeliveryKind } from '@shared/api/sales/order-terms';
import type { Address } from '@shared/api/sales/orders';
import type { OrderEdit } from '@shared/api/selling/edits';
import { isSamePostcode } from '@shared/delivery/postcodes';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { readPlan, type DeliveryPlan, type Method } from '@server/sales/delivery/delivery-plan';
import { locate, zoneServing, type Destination } from '@server/sales/delivery/destination';
import { isQuote, quote, type Cart } from '@server/sales/delivery/quote';
import { isTaxedAlike } from '@server/sales/delivery/readdress';
import type { DatedSlot } from '@server/sales/delivery/schedule';
import { claimSlot } from '@server/sales/delivery/slot-places';
import { describeCollected, isPartlySent } from '@server/sales/orders/moves';
import { termsOf, type DeliveryColumns } from '@server/sales/orders/order-delivery';
import { addressOf, isSameAddress, typedAddressOf } from '@server/sales/orders/address';
import type { OrderRow } from '@server/sales/orders/tables';
import { chooseMethod, deliveryColumns } from '@server/selling/checkout/book-delivery';
import type { Line } from '../../checkout/order-lines';
import { isShippingRefunded, type Editable } from './draft';
type Wish = Pick<
  OrderEdit,
  'shippingAddress' | 'deliveryMethodId' | 'slotStart' | 'repriceShipping'
>;

export interface EditedDelivery {
  columns: DeliveryColumns & Pick<OrderRow, 'shipping_address'>;
  shippingPrice: number;
  /** What its method charges today for the edited order, or why that would not take it. */
  today: number | Phrase | null;
}

const refuse = (cause: Phrase): Refusal => new Refusal('delivery_refused', cause);

/** Where and how the edited order goes. Its shipping keeps its price unless the method or the zone changes. */
export async function editDelivery(
  tx: Transaction,
  editable: Editable,
  cart: Cart<Line>,
  wish: Wish,
  at: number,
): Promise<EditedDelivery> {
  const { order } = editable;
  // The cart has the order's prices, with or without tax as they were when it was placed.
  const settings = { ...editable.settings, pricesIncludeTax: order.prices_include_tax === 1 };
  const plan = await readPlan(tx);
  const shippingAddress = wish.shippingAddress ?? typedAddressOf(order);
  const destination = shippingAddress && locate(plan, shippingAddress, settings.country);
  const own = plan.methods.find(({ _id }) => _id === order.delivery_method_id);
  const isOtherMethod =
    (wish.deliveryMethodId ?? order.delivery_method_id) !== order.delivery_method_id;

  if (isOtherMethod || isOtherZone(editable, plan, own, wish.shippingAddress)) {
    if (!AHEAD_CHANNELS.includes(order.channel)) throw refuse(describeCollected(order));
    // A parcel goes by the cheapest method that serves its new address. A van has no such choice.
    const staysOwn =
      order.delivery_kind === 'local' || (own && destination && zoneServing(own, destination));
    const usualId = staysOwn ? own?._id : undefined;
    const deliveryMethodId = isOtherMethod ? wish.deliveryMethodId : usualId;
    const chosen = chooseMethod(plan, settings, { shippingAddress, deliveryMethodId }, cart);
    ensureRestCanGo(order, chosen.method.kind, destination);
    const slot = await slotFor(tx, editable, chosen.method, wish.slotStart, at);
    const paysInPerson = order.payment_method === 'Counter';
    const isAgreed =
      termsOf(order).isShippingAgreed && chosen.zone !== null && !wish.repriceShipping;
    const agreed = { ...cart, agreedShipping: isAgreed ? order.shipping_price : undefined };
    const columns = deliveryColumns(chosen, agreed, slot, { shippingAddress, paysInPerson });
    const today = chosen.pricing.shippingPrice;
    // What has left went at the old price.
    const isKept =
      !wish.repriceShipping && (isPartlySent(order) || isShippingRefunded(editable) || isAgreed);
    return { columns, today, shippingPrice: isKept ? order.shipping_price : today };
  }

  if (wish.shippingAddress && order.delivery_kind === 'pickup')
    throw refuse(describeCollected(order));
  ensureRestCanGo(order, order.delivery_kind, destination);
  const columns = { ...presentDelivery(order), ...movedTo(order, wish.shippingAddress) };
  if (wish.slotStart !== undefined && Date.parse(wish.slotStart) !== order.slot_start) {
    if (!own) throw refuse(describeGone(order));
    const slot = await slotFor(tx, editable, own, wish.slotStart, at);
    Object.assign(columns, { slot_start: slot?.start, slot_end: slot?.end });
  }

  const quoted = own && quote(own, cart, destination, settings);
  const today = quoted && (isQuote(quoted) ? quoted.pricing.shippingPrice : quoted.reason);
  if (!wish.repriceShipping)
    return { columns, today: today ?? null, shippingPrice: order.shipping_price };
  if (typeof today !== 'number') throw refuse(today ?? describeGone(order));
  return { columns, today, shippingPrice: today };
}

const describeGone = ({ number }: OrderRow): Phrase =>
  msg('The delivery method of order {number} no longer exists. Choose another.', { number });

/** Zones may since have changed, which is no reason to charge anew for another house number. */
function isOtherZone(
  { order, settings }: Editable,
  plan: DeliveryPlan,
  own: Method | undefined,
  address: Address | undefined,
): boolean {
  const before = typedAddressOf(order);
  if (!address || !before) return false;
  const [from, to] = [
    locate(plan, before, settings.country),
    locate(plan, address, settings.country),
  ];
  const zonesOf = ({ zones }: Destination): string => zones.map(({ _id }) => _id).join();
  const isNextDoor =
    order.delivery_kind !== 'local' || isSamePostcode(before.postalCode, address.postalCode);
  if (from.country === to.country && zonesOf(from) === zonesOf(to) && isNextDoor) return false;
  const { tax = null, isTaxExempt } = termsOf(order);
  return !(own && zoneServing(own, to)) || !(isTaxExempt ?? isTaxedAlike(tax, to.tax));
}

/** The parcels that have left go by the order's one kind of delivery, and its one country. */
function ensureRestCanGo(order: OrderRow, kind: DeliveryKind, to: Destination | null): void {
  if (!isPartlySent(order)) return;
  const { number } = order;
  if (kind !== order.delivery_kind)
    throw refuse(
      msg('A part of order {number} has left, so the rest has to go the same way', { number }),
    );
  if (to && to.country !== addressOf(order)?.countryCode)
    throw refuse(
      msg('A part of order {number} has left, so its country cannot change', { number }),
    );
}

/** An order that stays with its method keeps its slot, unless it is given another. */
function slotFor(
  tx: Transaction,
  { order, settings }: Editable,
  method: Method,
  slotStart: string | undefined,
  at: number,
): Promise<Slot | null> {
  const { slot_start: start, slot_end: end } = order;
  const isSameTime = slotStart === undefined || Date.parse(slotStart) === start;
  if (method._id === order.delivery_method_id && isSameTime)
    return Promise.resolve(start && end ? { start, end } : null);
  return claimSlot(tx, method, slotStart, { at, timeZone: settings.timeZone, firstDay: null });
}

type Slot = Pick<DatedSlot, 'start' | 'end'>;

const presentDelivery = (order: OrderRow): EditedDelivery['columns'] => ({
  shipping_address: order.shipping_address,
  delivery_kind: order.delivery_kind,
  delivery_method_id: order.delivery_method_id,
  delivery_zone_id: order.delivery_zone_id,
  delivery_terms: order.delivery_terms,
  slot_start: order.slot_start,
  slot_end: order.slot_end,
  pays_on_delivery: order.pays_on_delivery,
});

const movedTo = (order: OrderRow, address?: Address): Partial<OrderRow> =>
  address && !isSameAddress(typedAddressOf(order), address)
    ? { shipping_address: JSON.stringify(address) }
    : {};
