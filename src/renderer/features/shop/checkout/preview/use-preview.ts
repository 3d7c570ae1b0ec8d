import type { UseQueryResult } from '@tanstack/react-query';
import type { Offers } from '@shared/api/delivery/offers';
import type { CheckoutMethod } from '@shared/api/sales/order-terms';
import type { NewOrder } from '@shared/api/sales/orders';
import type { Prices } from '@shared/orders/price-rows';
import type { Phrase } from '@shared/words/phrase';
import { billingAddress, deliveryChoice, shippingAddress } from '@renderer/entities/cart/cart';
import { useFreshShop } from '@renderer/entities/shop/shop-api';
import { useStore } from '@renderer/lib/state/store';
import { bookingOf, isCollected, type Booking } from '../delivery/chosen-offer';
import { useOffers, useOffersRequest } from '../delivery/offers-api';
import { methodToUse, nameOffered } from '../offered-methods';

interface Preview {
  query: UseQueryResult<Offers>;
  collects: boolean;
  lacksAddress: boolean;
  /** Where the shopper has to choose a delivery, or choose again, if they have to. */
  chooseAt: string | null;
  methodName: Phrase;
  isCodeApplied: boolean;
  /** Null until the shop has priced what was chosen, as are the next two. */
  booking: Booking | null;
  prices: Prices | null;
  draft: NewOrder | null;
}

/** The order as it would be placed now, at the prices that the shop gives for its address and method. */
export function usePreview(chosen: CheckoutMethod): Preview {
  const shop = useFreshShop();
  const { currency } = shop;
  const choice = useStore(deliveryChoice);
  const collects = isCollected(choice, shop);
  const saved = useStore(shippingAddress);
  const billing = useStore(billingAddress);
  const address = collects ? null : saved;
  const lacksAddress = !collects && !address;
  const request = useOffersRequest(address);
  const query = useOffers(lacksAddress ? null : request);

  const answer = query.isSuccess ? query.data : null;
  const booking = answer && bookingOf(answer, choice);
  const delivery = booking?.offer ?? choice;
  const method = methodToUse(chosen, shop, delivery);
  const mustChoose = answer && !booking && !query.isFetching;
  const preview = {
    query,
    collects,
    lacksAddress,
    chooseAt: mustChoose ? (collects ? '/shipping' : '/delivery') : null,
    methodName: nameOffered(method, delivery),
    isCodeApplied: request?.discountCode !== undefined,
    booking,
  };
  if (!request || !booking) return { ...preview, prices: null, draft: null };

  const { offer, slot } = booking;
  return {
    ...preview,
    prices: { ...offer.prices, currency, discountCode: request.discountCode ?? null },
    draft: {
      ...request,
      shippingAddress: address,
      billingAddress: billing ?? undefined,
      deliveryMethodId: offer._id,
      slotStart: slot?.start,
      paymentMethod: method,
      totalPrice: offer.prices.totalPrice,
      isTotalExact: true,
      currency,
    },
  };
}
