import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Offers, OffersRequest } from '@shared/api/delivery/offers';
import type { DiscountTerms } from '@shared/api/sales/discounts';
import type { Address } from '@shared/api/sales/orders';
import { messageOf } from '@shared/errors/message-of';
import { cartItems, discount } from '@renderer/entities/cart/cart';
import { asOrdered, type CartItem } from '@renderer/entities/cart/cart-item';
import { checkDiscount } from '@renderer/entities/cart/discount/check-discount';
import { applicableCode } from '@renderer/entities/cart/price-cart';
import { useShop } from '@renderer/entities/shop/shop-api';
import { http } from '@renderer/lib/http/http';
import { hasCode } from '@renderer/lib/http/request-error';
import { useStore } from '@renderer/lib/state/store';
import { toast } from '@renderer/lib/state/toast';

/** The code's terms may have changed. One that can no longer be used is dropped. */
async function refreshDiscount(): Promise<void> {
  const applied = discount.get();
  if (!applied) return;
  try {
    discount.set(await checkDiscount(applied.code));
  } catch (error) {
    if (!hasCode(error, 'discount_refused', 'discount_unknown', 'sign_in_required')) return;
    discount.set(null);
    toast.error(messageOf(error));
  }
}

export async function fetchOffers(request: OffersRequest): Promise<Offers> {
  try {
    return (await http.post<Offers>('/api/delivery-offers', request)).data;
  } catch (error) {
    if (hasCode(error, 'discount_refused', 'discount_unknown')) await refreshDiscount();
    throw error;
  }
}

/** Null for a cart that cannot be priced. Without an address, only pickup is asked for. */
export function offersRequestOf(
  items: CartItem[],
  code: DiscountTerms | null,
  address: Address | null,
  currency: string,
): OffersRequest | null {
  if (items.length === 0 || items.some(({ isWithdrawn }) => isWithdrawn)) return null;
  return {
    orderItems: items.map(asOrdered),
    discountCode: applicableCode(items, code, currency)?.code,
    shippingAddress: address && {
      country: address.country,
      region: address.region,
      postalCode: address.postalCode,
    },
  };
}

export function useOffersRequest(address: Address | null): OffersRequest | null {
  return offersRequestOf(useStore(cartItems), useStore(discount), address, useShop().currency);
}

export function useOffers(request: OffersRequest | null): UseQueryResult<Offers> {
  return useQuery({
    queryKey: ['offers', request],
    queryFn: request ? () => fetchOffers(request) : skipToken,
    gcTime: 0,
    // A total must not change under the finger that is about to accept it.
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
}
