import { TENDERS } from '@shared/order-terms';
import type { EndOfDay } from '@shared/schemas/reports';
import type { Reader } from '../db/database';
import { readSettings } from '../settings/stored-settings';
import { moneyMoves, scopeOf } from './money-moves';
import { addUp, TAKINGS } from './takings';

/** What each till should hold, and what went through the terminal and PayPal. */
export async function getEndOfDay(db: Reader, day: string): Promise<EndOfDay> {
  const settings = await readSettings(db);
  const { currency } = settings;
  const groups = await db
    .selectFrom(moneyMoves(scopeOf({ from: day, to: day }, settings)))
    .select(['method', 'device', ...TAKINGS])
    .groupBy(['method', 'device'])
    .orderBy('device')
    .execute();

  const methods = TENDERS.map((method) => {
    const own = groups.filter((group) => group.method === method);
    const devices = own.map((group) => ({ device: group.device, ...addUp([group], currency) }));
    return { method, devices, ...addUp(own, currency) };
  });
  return {
    total: addUp(groups, currency),
    methods: methods.filter(({ devices }) => devices.length > 0),
  };
}
