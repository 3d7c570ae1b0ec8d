import type { z } from 'zod';
import type { DayRange, salesReportSchema } from '@shared/api/operations/reports';
import { CHANNELS } from '@shared/api/sales/order-terms';
import type { Reader } from '@server/platform/db/database';
import { readSetting } from '@server/store/settings/stored-settings';
import { sumGoodsSold } from './goods-sold';
import { splitIntoPeriods } from './periods';
import { BY_DAY, daysOf, fromRollup } from './read-rollup';
import { addUp, ALL_FIGURES } from './takings';

export async function getSalesReport(
  db: Reader,
  range: DayRange,
): Promise<z.input<typeof salesReportSchema>> {
  const currency = await readSetting(db, 'currency');
  const { period, ranges } = splitIntoPeriods(range);
  const rows = await fromRollup(db, 'channel', daysOf(range), BY_DAY)
    .select(['at', 'name', ...ALL_FIGURES])
    .groupBy(['at', 'name'])
    .execute();

  const periods = ranges.map((days) => {
    const { start, end } = daysOf(days);
    const own = rows.filter(({ at }) => at >= start && at < end);
    return { ...days, ...addUp(own, currency) };
  });
  const channels = CHANNELS.flatMap((channel) => {
    const own = rows.filter(({ name }) => name === channel);
    // The desk is no way of selling that a shop chooses, so it is listed only when it was used.
    if (channel === 'desk' && own.length === 0) return [];
    return { channel, ...addUp(own, currency) };
  });
  const goods = await sumGoodsSold(db, daysOf(range), currency);
  return { total: addUp(rows, currency), period, periods, channels, ...goods };
}
