import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import type { ProductBulkAnswer } from '@shared/api/catalogue/product-bulk';
import type { Product } from '@shared/api/catalogue/products';
import type { SalesReport } from '@shared/api/operations/reports';
import { LIMITS } from '@shared/api/rules/limits';
import type { BulkAnswer, OrderCounts, UndoAnswer } from '@shared/api/selling/desk';
import { toMinor } from '@shared/money/money';
import { isoDay } from '@shared/time/dates';
import { DAY_MS } from '@shared/time/durations';
import { sum } from '../figures';
import { HISTORY_DAYS, type Store } from '../seed-store';
import type { Client } from '../served-store';

/** Times the work, with shoppers in the shop meanwhile. Checking the answer is not timed. */
export type Measure = <Answer>(name: string, work: () => Promise<Answer>) => Promise<Answer>;

/** Leaves the store's orders as it found them, so that it can be run again. */
type Scenario = (measure: Measure, admin: Client, store: Store) => Promise<void>;

const count = (items: unknown[]): string => items.length.toLocaleString('en');
const cents = (amount: unknown): number => toMinor(Number(amount), 'USD');
const rowsOf = (file: string): Record<string, string>[] =>
  parse(file, { bom: true, columns: true });

const quietShop: Scenario = (measure) => measure('Nothing but shoppers', () => sleep(1000));

const shipAndUndo: Scenario = async (measure, admin, { waitingIds: ids }) => {
  const countToPack = async (): Promise<number> =>
    (await admin.json<OrderCounts>('/api/orders/counts')).toPack;

  const shipping = await measure(`Ship ${count(ids)} orders`, () =>
    admin.json<BulkAnswer>('/api/orders/bulk', { action: 'ship', ids }),
  );
  assert.deepEqual(shipping.done, ids);
  assert.equal(await countToPack(), 0);

  await admin.json<UndoAnswer>(`/api/orders/bulk/${String(shipping.batchId)}/undo`, {});
  assert.equal(await countToPack(), ids.length);
};

const deliverAndUndo: Scenario = async (measure, admin, { orders, waitingIds: ids }) => {
  const countDelivered = async (): Promise<number> =>
    (await admin.json<OrderCounts>('/api/orders/counts')).delivered;

  const delivery = await measure(`Deliver ${count(ids)} orders`, () =>
    admin.json<BulkAnswer>('/api/orders/bulk', { action: 'deliver', ids }),
  );
  assert.deepEqual(delivery.done, ids);
  assert.equal(await countDelivered(), orders.length);

  const undo = await measure('Undo that', () =>
    admin.json<UndoAnswer>(`/api/orders/bulk/${String(delivery.batchId)}/undo`, {}),
  );
  assert.deepEqual(undo.done.toSorted(), ids);
  assert.equal(await countDelivered(), orders.length - ids.length);
};

const exportOrders: Scenario = async (measure, admin, { waitingIds: ids }) => {
  const file = await measure(`Export ${count(ids)} orders`, () =>
    admin.text('/api/orders/export', { ids }),
  );
  assert.deepEqual(
    rowsOf(file).map((row) => row['Order ID']),
    ids,
  );
};

const changePrices: Scenario = async (measure, admin, store) => {
  const products = store.products.slice(0, LIMITS.bulkProducts);
  const ids = products.map(({ id }) => id);
  const add = (amount: number): Promise<ProductBulkAnswer> =>
    admin.json('/api/products/bulk', { ids, change: { action: 'addAmount', amount } });

  store.priceRise = 100;
  const rise = await measure(`Raise ${count(ids)} prices`, () => add(1));
  assert.equal(rise.done.length, ids.length);
  const last = products.slice(-LIMITS.pageSize);
  const raised = await admin.json<Product[]>('/api/products/lookup', {
    ids: last.map(({ id }) => id),
  });
  assert.deepEqual(
    raised.map(({ price }) => cents(price)),
    last.map(({ price }) => price + 100),
  );
  await add(-1);
  delete store.priceRise;
  // A search waits for the index to catch up, which would else be charged to the next measure.
  await admin.text('/api/products/search?query=a');
};

/** The query for the last days, and what was sold in them. */
function lastDays(days: number, { orders }: Store): { query: string; sold: number } {
  const from = isoDay(Date.now() - (days - 1) * DAY_MS, 'UTC');
  const recent = orders.filter((order) => order.created_at >= Date.parse(from));
  return {
    query: `from=${from}&to=${isoDay(Date.now(), 'UTC')}`,
    sold: sum(recent.map((order) => order.total_price)),
  };
}

const reports: Scenario = async (measure, admin, store) => {
  for (const days of [30, HISTORY_DAYS]) {
    const { query, sold } = lastDays(days, store);
    const report = await measure(`Sales report, ${days} days`, () =>
      admin.json<SalesReport>(`/api/reports/sales?${query}`),
    );
    assert.equal(cents(report.total.net), sold);
  }

  const { query, sold } = lastDays(HISTORY_DAYS, store);
  const file = await measure(`Accountant's file, ${HISTORY_DAYS} days`, () =>
    admin.text(`/api/reports/accounts?${query}`),
  );
  assert.equal(sum(rowsOf(file).map((row) => cents(row.Total))), sold);
};

export const SCENARIOS: Scenario[] = [
  quietShop,
  shipAndUndo,
  deliverAndUndo,
  exportOrders,
  changePrices,
  reports,
];
