import type { Offer } from '@shared/api/delivery/offers';
import {
  ONLINE_METHODS,
  CHECKOUT_METHODS,
  type CheckoutMethod,
} from '@shared/api/sales/order-terms';
import type { ShopInfo } from '@shared/api/store/settings';
import type { Phrase } from '@shared/words/phrase';
import { METHOD_NAMES, namePayOnDelivery } from '@renderer/entities/order/payment/payment-names';

type Terms = Pick<ShopInfo, 'acceptsPayPal' | 'bankDetails' | 'sellsOn'>;

type Handover = Pick<Offer, 'kind' | 'allowsPayOnDelivery'> | null;

function isSetUp(method: CheckoutMethod, shop: Terms, delivery: Handover): boolean {
  if (ONLINE_METHODS.includes(method)) return shop.acceptsPayPal;
  if (method === 'Transfer') return shop.bankDetails !== '';
  return delivery && delivery.kind !== 'ship' ? delivery.allowsPayOnDelivery : shop.sellsOn.counter;
}

/** Never none: with nothing else set up, the customer pays in person, and staff record it on the order. */
export function offeredMethods(
  shop: Terms,
  delivery: Handover,
): [CheckoutMethod, ...CheckoutMethod[]] {
  const [first = 'Counter', ...others] = CHECKOUT_METHODS.filter((method) =>
    isSetUp(method, shop, delivery),
  );
  return [first, ...others];
}

/** The shopper's choice, unless the shop cannot take it. */
export function methodToUse(
  chosen: CheckoutMethod,
  shop: Terms,
  delivery: Handover,
): CheckoutMethod {
  const offered = offeredMethods(shop, delivery);
  return offered.includes(chosen) ? chosen : offered[0];
}

export const nameOffered = (method: CheckoutMethod, delivery: Handover): Phrase =>
  method === 'Counter' && delivery?.allowsPayOnDelivery
    ? namePayOnDelivery(delivery.kind)
    : METHOD_NAMES[method];
