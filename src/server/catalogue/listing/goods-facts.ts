import type { GoodsFacts } from '@shared/api/delivery/goods';
import { toPercent } from '@shared/money/pricing';
import type { Reader } from '@server/platform/db/database';
import { countRows } from '@server/platform/db/query/paging';
import { readSettings } from '@server/store/settings/stored-settings';

/** What an owner has to know of the catalogue to set up delivery. */
export async function getGoodsFacts(db: Reader): Promise<GoodsFacts> {
  const { taxRate } = await readSettings(db);
  const own = await db.selectFrom('products').select('tax_rate').distinct().execute();
  const rates = new Set(
    own.flatMap(({ tax_rate }) => (tax_rate === null ? [] : toPercent(tax_rate))),
  );
  const unweighed = await countRows(
    db.selectFrom('products').where('status', '=', 'published').where('weight', '=', 0),
  );
  return { taxRates: [...rates.add(taxRate)].sort((a, b) => b - a), unweighed };
}
