import type { ProductStatus } from '@shared/api/catalogue/products';
import type { Flag } from '@server/platform/db/tables';

export interface FamilyRow {
  id: string;
  slug: string;
  name: string;
  brand: string;
  category: string;
  description: string;
  /** JSON: the gallery, in order. See pictures/galleries.ts. */
  images: string;
  /** The stars of its shown reviews, and their number; refreshRating keeps them so. */
  rating_total: number;
  review_count: number;
  /** The family's identity in the file that it was imported from. */
  source_key: string | null;
  is_sample: Flag;
  created_at: number;
  // The rest follows from the family and its products; refreshFamily keeps it so.
  sort_name: string;
  /** The cheapest published product, which stands for the family in the shop's lists. */
  listed_product_id: string | null;
  published_count: number;
}

export interface ProductRow {
  id: string;
  family_id: string;
  position: number;
  /** JSON: `[{name, value}]`. */
  options: string;
  sku: string;
  barcode: string;
  image: string;
  /** Zero until there is one. */
  price: number;
  /** Null for the shop's rate. */
  tax_rate: number | null;
  /** Available: on hand less held, and never below zero. */
  stock: number;
  /** How many more are held than are on hand. Zero unless `stock` is. */
  shortfall: number;
  /** Null for the shop's. */
  low_stock_threshold: number | null;
  is_counted: Flag;
  /** Set if it may be sold past its stock. */
  allows_backorder: Flag;
  /** Set from the first backorder until the last is served, so orders go on waiting if no more are taken. */
  has_backorders: Flag;
  /** The day on which more are expected, if staff have said. */
  expected_on: string | null;
  /** In grams. Zero if it is not known. */
  weight: number;
  status: ProductStatus;
  /** Set on a new draft until it is published or someone chooses its status. */
  publishes_when_priced: Flag;
  /** The product's identity within its family in the file that it was imported from. */
  source_key: string | null;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    families: FamilyRow;
    /** Slugs that a family had before, and that still lead to it. No family has one of them now. */
    former_slugs: { slug: string; family_id: string };
    products: ProductRow;
  }
}
