import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Product } from '@shared/api/catalogue/products';
import { mostToOrder } from '@shared/catalogue/backorders';
import { t } from '@shared/words/say';
import { productPath } from '@renderer/entities/product/products-api';
import { asSoldHere } from '@renderer/entities/product/supply/as-sold-here';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { hasCode } from '@renderer/lib/http/request-error';
import { useAlert } from '@renderer/ui/dialogs/use-alert';
import { addUnit, cartItems, findCartItem, putCartItem } from './cart';
import { refreshed, type CartItem } from './cart-item';

type Outcome = 'done' | 'out-of-stock';

async function fetchIfOnSale(id: string): Promise<Product | null> {
  try {
    const { data } = await http.get<Product>(productPath(id));
    // Admins are shown drafts, but cannot buy them either.
    return data.status === 'published' ? asSoldHere(data) : null;
  } catch (error) {
    if (hasCode(error, 'not_found')) return null;
    throw error;
  }
}

function useCartChange<Input>(
  mutationFn: (input: Input) => Promise<Outcome>,
): UseMutationResult<Outcome, Error, Input> {
  const showAlert = useAlert();
  return useMutation({
    mutationFn,
    onSuccess(outcome) {
      if (outcome === 'done') return;
      showAlert(t('Out of stock'), t('The shop does not have that many.'));
      // What is on screen may have promised more.
      void queryClient.invalidateQueries({ queryKey: ['products'] });
    },
  });
}

type ShownProduct = Pick<Product, '_id' | 'price'>;

async function addOne(shown: ShownProduct): Promise<Outcome> {
  const product = await fetchIfOnSale(shown._id);
  return product && addUnit(product, shown.price) ? 'done' : 'out-of-stock';
}

/** Adds one unit of a product, if the shop has one more. */
export function useAddToCart(): UseMutationResult<Outcome, Error, ShownProduct> {
  return useCartChange(addOne);
}

async function changeQuantity(id: string, change: number): Promise<Outcome> {
  const product = await fetchIfOnSale(id);
  const stored = findCartItem(id);
  if (!stored) return 'done';
  const item = refreshed(stored, product);
  const wanted = Math.max(1, item.quantity + change);
  const most = mostToOrder(item);
  const isRefused = change > 0 && wanted > most;
  // Fewer is never refused. A line with more than is left drops to what is left, if any is.
  const quantity = most > 0 ? Math.min(wanted, most) : wanted;
  putCartItem(isRefused ? item : { ...item, quantity });
  return isRefused ? 'out-of-stock' : 'done';
}

/** Moves a line's quantity up or down by the given number, after a look at the stock. */
export function useChangeQuantity(id: string): UseMutationResult<Outcome, Error, number> {
  return useCartChange((change: number) => changeQuantity(id, change));
}

export async function refreshCart(): Promise<CartItem[]> {
  await Promise.all(
    cartItems.get().map(async ({ _id }) => {
      const product = await fetchIfOnSale(_id);
      const item = findCartItem(_id);
      if (item) putCartItem(refreshed(item, product));
    }),
  );
  return cartItems.get();
}

/** Keeps the cart's prices and stock up to date while its screen is open, or only as it opens. */
export function useCartRefresh({ isLive = true } = {}): UseQueryResult {
  return useQuery({
    queryKey: ['cart'],
    queryFn: refreshCart,
    gcTime: 0,
    meta: { alsoFollows: isLive ? 'products' : undefined },
  });
}
