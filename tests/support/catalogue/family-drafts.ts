import type { Family } from '@shared/api/catalogue/families';

/** A shirt as the server gives it to the editor. Each variant is named `M` or `M/Red`. */
export function shirtFamily(variants: Record<string, object>, fields = {}): Family {
  return {
    _id: 'shirt',
    version: '1',
    name: 'Shirt',
    slug: 'shirt',
    brand: '',
    category: '',
    description: '',
    images: [],
    ...fields,
    variants: Object.entries(variants).map(([choice, own]) => ({
      _id: `id-${choice}`,
      options: choice
        .split('/')
        .filter(Boolean)
        .map((value, at) => ({ name: ['Size', 'Color'][at], value })),
      image: '',
      price: 10,
      taxRate: null,
      lowStockThreshold: null,
      countInStock: 5,
      isCounted: true,
      allowsBackorder: false,
      expectedOn: null,
      weight: 0,
      sku: '',
      barcode: '',
      status: 'published',
      awaitsPrice: false,
      stockAdjustments: 5,
      ...own,
    })),
  };
}
