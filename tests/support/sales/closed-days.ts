import { expect } from 'vitest';
import { isoDay } from '@shared/time/dates';
import { rowsOf } from '../catalogue/sheets/csv-rows';
import { bodyOf } from '../server/api-client';

const LEDGERS = ['sale_entries', 'money_entries', 'postings', 'posting_shares', 'invoices'];

/** Gives a function that fails if, since its last call, a ledger's row or a past day has changed. */
export function watchThePast({ admin, db, server }) {
  const report = (name: string, query: object) =>
    bodyOf(admin.get(`/api/reports/${name}?${new URLSearchParams({ ...query })}`));
  const today = async () =>
    isoDay(server.shop.now(), (await bodyOf(admin.get('/api/shop'))).timeZone);
  const dayBefore = (day: string) => isoDay(Date.parse(day) - 1, 'UTC');
  const from = dayBefore(dayBefore(isoDay(server.shop.now(), 'UTC')));
  const figuresUpTo = async (to: string) => ({
    sales: await report('sales', { from, to }),
    endOfDay: await report('end-of-day', { day: to }),
    accounts: rowsOf(await report('accounts', { from, to })),
  });

  let closed: { day: string; figures: Awaited<ReturnType<typeof figuresUpTo>> } | undefined;
  let entered: string[] = [];

  return async () => {
    const rows = new Set<string>();
    for (const table of LEDGERS) {
      for (const row of await db.selectFrom(table).selectAll().execute())
        rows.add(JSON.stringify(row));
    }
    expect(
      entered.filter((row) => !rows.has(row)),
      'the books are only added to',
    ).toEqual([]);
    entered = [...rows];

    if (closed) expect(await figuresUpTo(closed.day), 'a past day stays').toEqual(closed.figures);
    const day = dayBefore(await today());
    if (day > (closed?.day ?? '')) closed = { day, figures: await figuresUpTo(day) };
    return closed?.figures;
  };
}
