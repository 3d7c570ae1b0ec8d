import type { Product } from '@shared/schemas/products';
import { changedFields } from '../activity/wording';

/** A product as a message names it: `Shirt (M / Blue)`. */
export function labelOf({ name, options }: Pick<Product, 'name' | 'options'>): string {
  const choice = options.map((option) => option.value).join(' / ');
  return choice ? `${name} (${choice})` : name;
}

/** An edit as the activity log tells it, or null if it changed nothing. */
export function describeEdit(before: Product, after: Product): string | null {
  const { variantCount, isFamilyInStock, ...edited } = after;
  const changed = changedFields(before, edited, ['price', 'countInStock', 'status']);
  return changed ? `Edited ${labelOf(after)}: ${changed}` : null;
}
