import { countOf, formatCount } from '@shared/count-of';
import { formatMoney } from '@shared/money';
import { STOCK_NOTE } from '../conflict';
import type { FamilyFields, VariantFields } from './family-draft';

/** For each field, its label and how a value reads. */
export type Words<Fields> = {
  [Name in keyof Fields]: {
    label: string;
    note?: string;
    show: (value: Fields[Name]) => string;
    pictures?: (value: Fields[Name]) => string[];
  };
};

const text = (label: string) => ({ label, show: (value: string) => value || 'Empty' });
const yesNo = (label: string) => ({ label, show: (value: boolean) => (value ? 'Yes' : 'No') });

export const FAMILY_WORDS: Words<FamilyFields> = {
  name: text('Name'),
  slug: text('Slug'),
  brand: text('Brand'),
  category: text('Category'),
  description: text('Description'),
  images: {
    label: 'Pictures',
    show: (images) => countOf(images.length, 'picture'),
    pictures: (images) => images,
  },
};

export const variantWords = (currency: string): Words<VariantFields> => ({
  price: { label: 'Price', show: (price) => (price ? formatMoney(price, currency) : 'No price') },
  countInStock: {
    label: 'Stock',
    note: STOCK_NOTE,
    show: (count) => (count === null ? 'None' : formatCount(count)),
  },
  lowStockThreshold: { label: 'Low stock at', show: (count) => String(count ?? "The shop's") },
  taxRate: { label: 'Tax rate', show: (rate) => (rate === null ? "The shop's" : `${rate}%`) },
  image: {
    label: 'Picture',
    show: (image) => (image ? 'A new picture' : 'No picture'),
    pictures: (image) => [image],
  },
  sku: text('SKU'),
  barcode: text('Barcode'),
  isCounted: yesNo('Keep track of stock'),
  isPublished: yesNo('Published'),
});
