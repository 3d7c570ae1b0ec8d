import { useState } from 'react';
import type { Variant } from '@shared/api/catalogue/products';
import { defaultVariant } from './option-choices';

/**
 * The wanted variant, or else the one that was shown first. Only the shopper changes the choice: one
 * that sells out or leaves the shop stays chosen, and cannot be bought.
 */
export function useChosenVariant(variants: Variant[], wantedId?: string): Variant | undefined {
  const [shown, setShown] = useState<Variant>();
  const find = (id?: string): Variant | undefined => variants.find(({ _id }) => _id === id);
  const chosen = find(wantedId) ?? (shown ? find(shown._id) : defaultVariant(variants));
  if (chosen && chosen !== shown) setShown(chosen);
  return chosen ?? (shown && { ...shown, countInStock: 0, allowsBackorder: false });
}
