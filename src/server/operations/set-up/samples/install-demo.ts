import type { Transaction } from '@server/platform/db/database';
import { readSettings, writeSettings } from '@server/store/settings/stored-settings';
import { HISTORY_MS, type Demo } from './demo-files';
import { addSampleMethods, withdrawSampleMethods } from './sample-methods';
import { addSampleTrade } from './sample-orders';
import { addSampleProducts } from './sample-products';
import { addressesIn, familiesIn } from './translate-demo';

/** A shop gets the demo once: samples that were removed do not come back at the next start. */
export async function installDemo(tx: Transaction, demo: Demo, now: number): Promise<void> {
  await tx.lock('settings');
  const { currency, language, country, timeZone, hasHadDemo } = await readSettings(tx);
  if (hasHadDemo) return;

  await tx.lock('accounts');
  await tx.lock('catalogue');
  await writeSettings(tx, { hasHadDemo: true });
  const isTrading = !!(await tx.selectFrom('products').select('id').limit(1).executeTakeFirst());
  const locale = { language, country };
  const translated = { ...demo, families: familiesIn(demo, locale) };
  const products = await addSampleProducts(
    tx,
    translated,
    { ...locale, currency },
    now - HISTORY_MS,
  );
  const addresses = addressesIn(demo, locale);
  const methods = await addSampleMethods(tx, addresses[0], { ...locale, currency });
  await addSampleTrade(tx, { products, addresses, methods, locale, timeZone }, now);
  // Real customers must not be offered a van or a destination that the shop does not have.
  if (isTrading || methods.ship) await withdrawSampleMethods(tx);
}
