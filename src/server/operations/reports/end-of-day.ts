import type { z } from 'zod';
import type { DayTakings, endOfDaySchema } from '@shared/api/operations/reports';
import { TENDERS } from '@shared/api/sales/order-terms';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { wordDevice } from '@server/platform/access/device-name';
import type { Reader } from '@server/platform/db/database';
import { FIGURES, type Figures, type RollupRow } from '@server/sales/books/rollup';
import { readSetting } from '@server/store/settings/stored-settings';
import { daysOf, fromRollup } from './read-rollup';
import { addUp, ALL_FIGURES } from './takings';

/** The money that moved: what each till should hold, and what came by each of the other tenders. */
export async function getEndOfDay(
  db: Reader,
  day: string,
): Promise<z.input<typeof endOfDaySchema>> {
  const currency = await readSetting(db, 'currency');
  const sumsOf = (heading: RollupRow['heading']) =>
    fromRollup(db, heading, daysOf({ from: day, to: day }))
      .select(['heading', 'name', 'device', ...ALL_FIGURES])
      .groupBy(['heading', 'name', 'device']);
  // One statement, so that no sale comes between them.
  const all = sumsOf('till').unionAll([sumsOf('tender'), sumsOf('channel'), sumsOf('account')]);
  const rows = await all.orderBy('device').execute();
  const under = (heading: RollupRow['heading']) => rows.filter((row) => row.heading === heading);
  const tills = under('till').filter((till) => FIGURES.some((figure) => till[figure] !== 0));

  // Orders are counted apart from the tills, since one may be paid at several, or be free.
  const takings = (money: Figures[], orders: Figures[]): DayTakings => ({
    ...addUp(money, currency),
    orders: sumOf(orders, 'count'),
    deposits: toMajor(sumOf(money, 'deposits'), currency),
  });
  const methods = TENDERS.map((method) => {
    const own = tills.filter(({ name }) => name === method);
    const orders = under('tender').filter(({ name }) => name === method);
    const devices = own.map((till) => ({
      device: wordDevice(till.device),
      ...takings([till], [till]),
    }));
    return { method, devices, ...takings(own, orders) };
  });
  const sales = addUp(under('channel'), currency);
  const owed = (name: string): number =>
    sumOf(
      under('account').filter((row) => row.name === name),
      'net',
    );
  return {
    // What was sold on account has tax and shipping too, though no till holds them.
    total: { ...takings(tills, under('channel')), tax: sales.tax, shipping: sales.shipping },
    onAccount: { sold: toMajor(owed('sold'), currency), paid: toMajor(0 - owed('paid'), currency) },
    sales: sales.net,
    methods: methods.filter(({ devices }) => devices.length > 0),
  };
}
