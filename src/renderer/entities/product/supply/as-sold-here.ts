import type { Variant } from '@shared/api/catalogue/products';
import { thisDevice } from '@renderer/lib/identity/this-device';

/** A kiosk hands goods over at once, so it sells only what is in stock. */
export const asSoldHere = <Sold extends Pick<Variant, 'allowsBackorder'>>(product: Sold): Sold =>
  thisDevice ? { ...product, allowsBackorder: false } : product;
