import { sql, type SelectQueryBuilder } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import type { Tables } from '@server/platform/db/tables';
import { addressesOf, changeCustomer } from './customer-rows';
import type { CustomerRow } from './tables';

const AT_ONCE = 200;

/** After each batch, so that selling keeps most of the server's time and the index keeps up. */
const PAUSE_MS = 40;

const selectWaiting = (db: Reader): SelectQueryBuilder<Tables, 'customers', CustomerRow> =>
  db.selectFrom('customers').selectAll().where('is_indexed', '=', sql.lit(0)).orderBy('id');

/**
 * Completes the records that an update made of earlier buyers, so that their address and phone find
 * them. A migration cannot do it: neither database folds text as we do.
 */
export async function indexCustomers({ db }: Context, stop: AbortSignal): Promise<void> {
  while (!stop.aborted && (await selectWaiting(db.read).limit(1).executeTakeFirst())) {
    await db.write(async (tx) => {
      for (const customer of await selectWaiting(tx).limit(AT_ONCE).forNoKeyUpdate().execute()) {
        await changeCustomer(tx, customer, { phone: addressesOf(customer)[0]?.phone });
      }
    });
    await sleep(PAUSE_MS);
  }
}
