import type { Variant } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';

type Supply = Pick<Variant, 'countInStock' | 'allowsBackorder'>;

/** The most that one order can have of it. */
export const mostToOrder = ({ countInStock, allowsBackorder }: Supply): number =>
  allowsBackorder ? LIMITS.quantity : Math.min(countInStock, LIMITS.quantity);

/** How many of that quantity would have to wait. */
export const unitsOnBackorder = (
  { countInStock, allowsBackorder }: Supply,
  quantity: number,
): number => (allowsBackorder ? Math.max(quantity - countInStock, 0) : 0);

/** A date that has passed promises nothing. Both are `YYYY-MM-DD`. */
export const promisedDay = (expectedOn: string | null, today: string): string | null =>
  expectedOn !== null && expectedOn >= today ? expectedOn : null;
