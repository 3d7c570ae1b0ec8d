import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Product, ProductPage, Variant } from '@shared/schemas/products';
import { defaultVariant } from './option-choices';
import { useProductPage } from './use-product-page';

interface VariantChoice {
  page: UseQueryResult<ProductPage>;
  /** Set once the family has loaded. */
  chosen: Product | undefined;
  isAvailable: boolean;
  choose: (variant: Variant) => void;
}

function chosenOf(page: ProductPage, id: string | undefined): Product {
  const variant = page.variants.find(({ _id }) => _id === id) ?? defaultVariant(page.variants);
  return { ...page, ...variant, image: variant?.image || page.image };
}

/** A family's variants, and the one that is chosen in a dialog. */
export function useVariantChoice(slug: string): VariantChoice {
  const page = useProductPage(slug);
  const [chosenId, setChosenId] = useState<string>();
  const chosen = page.data && chosenOf(page.data, chosenId);
  // Kept from the first, so that a sell-out never changes the choice under the customer's finger.
  if (chosen && chosen._id !== chosenId) setChosenId(chosen._id);
  const isAvailable = chosen !== undefined && chosen.countInStock > 0;
  return { page, chosen, isAvailable, choose: ({ _id }) => setChosenId(_id) };
}
