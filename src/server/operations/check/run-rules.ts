import { msg, type Phrase } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';

/** Nobody could close such a stop, and it keeps its order off every other run. */
export async function faultsOfRuns(db: Reader): Promise<Phrase[]> {
  const stuck = await db
    .selectFrom('run_stops')
    .innerJoin('runs', 'runs.id', 'run_id')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['orders.number', 'runs.number as run'])
    .where('outcome', 'is', null)
    .where('runs.status', '=', 'settled')
    .orderBy('orders.number')
    .execute();
  return stuck.map(({ number, run }) =>
    msg('Order {number}: its stop is still open, though run {run} is settled.', { number, run }),
  );
}
