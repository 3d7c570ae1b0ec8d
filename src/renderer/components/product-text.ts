import type { Options } from '@shared/schemas/products';

export const productPath = (slug: string): string => `/product/${encodeURIComponent(slug)}`;

export const ledgerPath = (id: string): string =>
  `/admin/stock?task=ledger&product=${encodeURIComponent(id)}`;

/** `Shirt, M, Red` */
export const nameWithOptions = ({ name, options }: { name: string; options: Options }): string =>
  [name, ...options.map(({ value }) => value)].join(', ');

/** `Size: M · Color: Red` */
export const describeOptions = (options: Options): string =>
  options.map(({ name, value }) => `${name}: ${value}`).join(' · ');
