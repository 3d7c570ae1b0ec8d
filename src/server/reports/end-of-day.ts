import { TENDERS, type Tender } from '@shared/order-terms';
import type { EndOfDay, Takings } from '@shared/schemas/reports';
import type { Reader } from '../db/database';
import { readSettings } from '../settings/stored-settings';
import { moneyMoves, scopeOf } from './money-moves';
import { addUp, TAKINGS } from './takings';

type Group = Takings & { method: Tender; device: string };

/** What each till should hold, and what went through the terminal and PayPal. */
export async function getEndOfDay(db: Reader, day: string): Promise<EndOfDay> {
  const settings = await readSettings(db);
  const { currency } = settings;
  // Split moves are grouped apart from the rest, so that their cash can be taken out.
  const groups = await db
    .selectFrom(moneyMoves(scopeOf({ from: day, to: day }, settings)))
    .select(({ fn }) => ['method', 'device', fn.sum<number>('cash_part').as('cash'), ...TAKINGS])
    .groupBy(['method', 'device', 'kind', 'cash_part'])
    .orderBy('device')
    .execute();
  const parts = groups.flatMap(({ cash, ...group }) => byTender(group, cash));

  const methods = TENDERS.map((method) => {
    const own = parts.filter((part) => part.method === method);
    const devices = [...new Set(own.map(({ device }) => device))].map((device) => {
      const onDevice = own.filter((part) => part.device === device);
      return { device, ...addUp(onDevice, currency) };
    });
    return { method, devices, ...addUp(own, currency) };
  });
  return {
    total: addUp(groups, currency),
    methods: methods.filter(({ devices }) => devices.length > 0),
  };
}

const SHARED_FIGURES = ['taken', 'voided', 'refunded', 'net', 'tax', 'shipping'] as const;

/** Takes the cash out of a group of split moves of one kind. Its orders count for both tenders. */
function byTender(group: Group, cash: number): Group[] {
  if (cash === 0) return [group];
  const [inCash, rest]: [Group, Group] = [{ ...group, method: 'cash' }, { ...group }];
  for (const figure of SHARED_FIGURES) {
    inCash[figure] = Number((BigInt(group[figure]) * BigInt(cash)) / BigInt(group.net));
    rest[figure] -= inCash[figure];
  }
  return [rest, inCash];
}
