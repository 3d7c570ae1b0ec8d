import { sql, type SqlBool } from 'kysely';
import { msg } from '@shared/words/phrase';
import { refreshRating } from '@server/catalogue/reviews/rating';
import { closeLedger } from '@server/catalogue/stock/ledger';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import type { Author, Stamp } from '@server/platform/requests/author';
import { readMethods } from '@server/sales/delivery/delivery-plan';
import { dropMethods } from '@server/sales/delivery/managing/save-method';
import { logActivity } from '@server/store/activity/activity-log';
import { loadDemoNames } from './demo-files';
import { removeSamplePictures } from './sample-pictures';

export async function removeSamples(shop: Context, author: Author): Promise<void> {
  const demoNames = await loadDemoNames();
  await shop.db.write(async (tx) => {
    // Placing an order shares the settings' lock, so nothing is sold meanwhile.
    await tx.lock('settings');
    await tx.lock('accounts');
    await tx.lock('catalogue');
    await tx.lock('runs');
    await removeCustomers(tx);
    await keepRenamed(tx, demoNames);
    await tx.deleteFrom('orders').where('is_sample', '=', 1).execute();
    await closeLedgers(tx, { author, at: shop.now() });
    await tx.deleteFrom('families').where('is_sample', '=', 1).execute();
    await removeSamplePictures(tx);
    await dropMethods(
      tx,
      (await readMethods(tx)).filter(({ isSample }) => isSample),
    );
    await logActivity(
      tx,
      { area: 'settings', summary: msg('Removed the samples') },
      { author, at: shop.now() },
    );
    await tx.announce('customers');
    await tx.announce('orders');
    await tx.announce('products');
  });
}

/** An account that was given a password is someone's now, and may be the only admin. */
async function removeCustomers(tx: Transaction): Promise<void> {
  await tx
    .deleteFrom('users')
    .where('is_sample', '=', 1)
    .where('password_hash', 'is', null)
    .execute();
  await tx.updateTable('users').set({ is_sample: 0 }).where('is_sample', '=', 1).execute();
  // One who has a real order stays too.
  const realOrders = tx
    .selectFrom('orders')
    .select('id')
    .where('is_sample', '=', 0)
    .where(sql<SqlBool>`customer_id = customers.id`);
  await tx
    .deleteFrom('customers')
    .where('is_sample', '=', 1)
    .where('user_id', 'is', null)
    .where((eb) => eb.not(eb.exists(realOrders)))
    .execute();
  await tx.updateTable('customers').set({ is_sample: 0 }).where('is_sample', '=', 1).execute();
}

/** A sample that was renamed is the shop's own product. It loses its made-up reviews and sales. */
async function keepRenamed(tx: Transaction, demoNames: string[]): Promise<void> {
  const kept = await tx
    .updateTable('families')
    .set({ is_sample: 0 })
    .where('is_sample', '=', 1)
    .where('name', 'not in', demoNames)
    .returning('id')
    .execute();
  const sampleOrders = tx.selectFrom('orders').select('id').where('is_sample', '=', 1);
  for (const { id } of kept) {
    await tx.deleteFrom('reviews').where('family_id', '=', id).where('is_sample', '=', 1).execute();
    await refreshRating(tx, id);
    await tx
      .updateTable('stock_moves')
      .set({ order_id: null, reason: 'sample' })
      .where('product_id', 'in', tx.selectFrom('products').select('id').where('family_id', '=', id))
      .where('order_id', 'in', sampleOrders)
      .execute();
  }
}

/** A sample that was really sold keeps its ledger, as a deleted product does. Others leave none. */
async function closeLedgers(tx: Transaction, stamp: Stamp): Promise<void> {
  const samples = tx
    .selectFrom('products')
    .innerJoin('families', 'families.id', 'products.family_id')
    .where('is_sample', '=', 1)
    .select('products.id');
  const sold = tx.selectFrom('order_lines').select('product_id as id');

  await tx.deleteFrom('stock_moves').where('product_id', 'in', samples.except(sold)).execute();
  const soldSamples = await samples
    .select(['stock', 'shortfall'])
    .where('products.id', 'in', sold)
    .execute();
  for (const product of soldSamples) await closeLedger(tx, product, stamp);
}
