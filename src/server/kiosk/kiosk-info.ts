import { sql } from 'kysely';
import { PICTURES_PATH } from '@shared/pictures';
import type { KioskInfo } from '@shared/schemas/kiosk';
import type { Reader } from '../db/database';
import { offeredPayPalAccount } from '../settings/paypal-account';
import { readSettings } from '../settings/stored-settings';
import { addressForPhones } from '../sharing/shop-address';
import type { Shop } from '../shop';

export async function getKioskInfo(shop: Shop): Promise<KioskInfo> {
  const takesPayPal = offeredPayPalAccount(await readSettings(shop.db.read), shop.env) !== null;
  return {
    categories: await listCategoryTiles(shop.db.read),
    canPayByPhone: takesPayPal && (await addressForPhones(shop)) !== null,
  };
}

/** A tile shows a picture that the shop itself holds, so that it works with the internet down. */
async function listCategoryTiles(db: Reader): Promise<KioskInfo['categories']> {
  const ownImage = sql`case when image like ${`${PICTURES_PATH}%`} then image end`;
  const tiles = await db
    .selectFrom('families')
    .innerJoin('products', 'products.id', 'families.listed_product_id')
    .select(['category as name', sql<string>`coalesce(min(${ownImage}), '')`.as('image')])
    .where('category', '!=', '')
    .groupBy('category')
    .execute();
  return tiles.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
