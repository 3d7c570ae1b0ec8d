import * as z from 'zod/mini';
import type { Product } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';
import type { NewOrder } from '@shared/api/sales/orders';
import { mostToOrder, unitsOnBackorder } from '@shared/catalogue/backorders';
import { isDay } from '@shared/time/dates';
import { orNull, soundItems } from '@renderer/lib/state/stored-shapes';

type ShownFields = '_id' | 'name' | 'slug' | 'image' | 'options' | 'price' | 'countInStock';

/** No screen reads these from the cart, but other programs expect them in a stored line. */
type CarriedFields = 'brand' | 'category' | 'description' | 'rating' | 'numReviews';

/** A full cart of whole descriptions would not fit in a browser's storage. */
const DESCRIPTION_LENGTH = 2000;

export interface CartItem extends Pick<
  Product,
  ShownFields | CarriedFields | 'taxRate' | 'allowsBackorder' | 'expectedOn'
> {
  quantity: number;
  /** The price at which the shopper chose it, so that a change can be pointed out. */
  chosenPrice: number;
  /** The shop no longer sells it. */
  isWithdrawn: boolean;
}

const text = z.catch(z.string(), '');
const count = z.catch(z.number(), 0);

/** A line that an older release stored has none of them until it is refreshed. */
const carriedFields = z.object({
  brand: text,
  category: text,
  description: z.pipe(
    text,
    z.transform((whole) => whole.slice(0, DESCRIPTION_LENGTH)),
  ),
  rating: count,
  numReviews: count,
});

export function toCartItem(product: Product, quantity: number): CartItem {
  const { _id, name, slug, image, options, price, countInStock, taxRate } = product;
  const { allowsBackorder, expectedOn } = product;
  const shown = {
    _id,
    name,
    slug,
    image,
    options,
    price,
    countInStock,
    allowsBackorder,
    expectedOn,
  };
  const own = { quantity, chosenPrice: price, isWithdrawn: false };
  return { ...shown, ...carriedFields.parse(product), taxRate, ...own };
}

/** The line as the shop sells it now. A null product is one that is gone. */
export function refreshed(item: CartItem, product: Product | null): CartItem {
  if (!product) return { ...item, countInStock: 0, allowsBackorder: false, isWithdrawn: true };
  return { ...toCartItem(product, item.quantity), chosenPrice: item.chosenPrice };
}

export const isShort = (item: CartItem): boolean => item.quantity > mostToOrder(item);

/** The line as it is ordered, with what the shopper was shown of it. */
export function asOrdered(item: CartItem): NewOrder['orderItems'][number] {
  const { _id, quantity, price } = item;
  return { _id, quantity, loaded: { price }, backordered: unitsOnBackorder(item, quantity) };
}

export const isRepriced = (item: CartItem): boolean => item.price !== item.chosenPrice;

const storedLine = z.object({
  _id: z.string(),
  name: z.string(),
  slug: z.string(),
  image: z.string(),
  price: z.number().check(z.gte(0), z.lte(LIMITS.price)),
  countInStock: z.number(),
  quantity: z.int().check(z.gte(1), z.lte(LIMITS.quantity)),
  ...carriedFields.shape,
  options: soundItems(z.object({ name: z.string(), value: z.string() })),
  taxRate: orNull(z.number().check(z.gte(0), z.lte(100))),
  chosenPrice: orNull(z.number()),
  isWithdrawn: z.catch(z.boolean(), false),
  allowsBackorder: z.catch(z.boolean(), false),
  expectedOn: orNull(z.string().check(z.refine(isDay))),
});

/** Keeps the sound lines of whatever was stored, one for each product. */
export const storedCartItems: z.ZodMiniType<CartItem[]> = z.pipe(
  soundItems(storedLine),
  z.transform((lines) => {
    const items = lines.map((line) => ({ ...line, chosenPrice: line.chosenPrice ?? line.price }));
    return [...new Map(items.map((item) => [item._id, item])).values()];
  }),
);
