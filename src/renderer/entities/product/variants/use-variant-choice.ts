import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Product, ProductPage, Variant } from '@shared/api/catalogue/products';
import { mostToOrder } from '@shared/catalogue/backorders';
import { useChosenVariant } from './use-chosen-variant';
import { useProductPage } from './use-product-page';

interface VariantChoice {
  page: UseQueryResult<ProductPage>;
  /** Set once the family has loaded. */
  chosen: Product | undefined;
  isAvailable: boolean;
  choose: (variant: Variant) => void;
}

/** A family's variants, and the one that is chosen in a dialog. */
export function useVariantChoice(slug: string): VariantChoice {
  const page = useProductPage(slug);
  const [chosenId, setChosenId] = useState<string>();
  const family = page.data;
  const variant = useChosenVariant(family?.variants ?? [], chosenId);
  const chosen = family && { ...family, ...variant, image: variant?.image || family.image };
  const isAvailable = chosen !== undefined && mostToOrder(chosen) > 0;
  return { page, chosen, isAvailable, choose: ({ _id }) => setChosenId(_id) };
}
