import type { Offer, Offers } from '@shared/api/delivery/offers';
import type { Slot } from '@shared/api/sales/shipments';
import type { ShopInfo } from '@shared/api/store/settings';
import type { DeliveryChoice } from '@renderer/entities/cart/cart';

/** Whether the shopper collects the order, and so gives no address. */
export const isCollected = (choice: DeliveryChoice | null, { deliveryKinds }: ShopInfo): boolean =>
  choice ? choice.kind === 'pickup' : deliveryKinds.length === 1 && deliveryKinds[0] === 'pickup';

export const choiceOf = (
  { _id, kind, allowsPayOnDelivery }: Offer,
  slotStart: string | null = null,
): DeliveryChoice => ({ methodId: _id, kind, allowsPayOnDelivery, slotStart });

export const freeSlotOf = ({ slots }: Offer, start: string | null): Slot | undefined =>
  slots?.find((slot) => slot.start === start && !slot.isFull);

/** The one way in which the order can be sent, if that leaves the shopper nothing to choose. */
export function soleOffer({ offers }: Offers): Offer | undefined {
  const [only, ...others] = offers.filter(({ kind }) => kind !== 'pickup');
  return others.length === 0 && only?.slots === null ? only : undefined;
}

export interface Booking {
  offer: Offer;
  slot?: Slot;
}

/** What the shopper chose, as it is offered now. Null if they have to choose, or choose again. */
export function bookingOf(offers: Offers, choice: DeliveryChoice | null): Booking | null {
  const offer = choice
    ? offers.offers.find(({ _id }) => _id === choice.methodId)
    : soleOffer(offers);
  if (!offer) return null;
  const slot = freeSlotOf(offer, choice?.slotStart ?? null);
  return offer.slots && !slot ? null : { offer, slot };
}
