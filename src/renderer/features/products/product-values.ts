import { placeholderSlug } from '@shared/slugs';
import type { Product, ProductUpdate } from '@shared/schemas/products';

type TextField =
  'name' | 'slug' | 'image' | 'brand' | 'category' | 'description' | 'sku' | 'barcode';

/** What the product form holds. An emptied number field is null. */
export interface ProductValues extends Pick<Product, TextField | 'isCounted'> {
  price: number | null;
  countInStock: number | null;
  isPublished: boolean;
}

const isNew = (product: Product): boolean => product.slug === placeholderSlug(product.familyId);

export function toValues(product: Product): ProductValues {
  const { name, image, brand, category, description, sku, barcode, isCounted } = product;
  return {
    name,
    image,
    brand,
    category,
    description,
    sku,
    barcode,
    isCounted,
    slug: isNew(product) ? '' : product.slug,
    price: product.price || null,
    countInStock: isCounted ? product.countInStock : null,
    isPublished: product.status === 'published' || isNew(product),
  };
}

/** `loaded` is the product as the form first showed it. */
export function toUpdate(values: ProductValues, loaded: Product): ProductUpdate {
  const { price, countInStock, isPublished, ...rest } = values;
  // A new product without a price is saved as a draft rather than refused.
  const awaitsPrice = isNew(loaded) && isPublished && !price;
  return {
    ...rest,
    price: price ?? 0,
    countInStock: countInStock ?? 0,
    loadedCountInStock: loaded.countInStock,
    ...(!awaitsPrice && { status: isPublished ? 'published' : 'draft' }),
  };
}
