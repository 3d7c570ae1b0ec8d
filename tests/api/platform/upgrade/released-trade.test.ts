import { expect, test } from 'vitest';
import { inEnglish } from '@shared/words/say';
import { NEXT_STEPS, takeSteps } from '../../../support/databases/next-steps';
import { answersAt, OWNER } from '../../../support/databases/small-store';
import { readRecord, storedShopAsItWas } from '../../../support/databases/stored-shop';
import { rowsOf } from '../../../support/catalogue/sheets/csv-rows';
import { bodyOf } from '../../../support/server/api-client';
import { runCommand } from '../../../support/server/run-command';
import { startEmptyShop } from '../../../support/server/test-shop';
import { checkShop } from '@server/operations/check/check-shop';

// A week of awkward trade in Berlin, made and answered by the release. `orders` names each case.
const released = await readRecord('v5-trade');

// What differs on purpose, as the changelog says.
const exported = rowsOf(released.exported).map(({ 'Payment method': _chosen, ...row }) => row);
for (const [path, { body }] of Object.entries(released.answers)) {
  if (path.endsWith('/stock')) released.answers[path].body = { countInStock: body.countInStock };
}
// Free goods can be taken back, so it is refused for being cancelled and not for being free.
released.nextSteps[String(NEXT_STEPS[0])]['wholly free, cancelled: refundOne'][0] = 409;
// A counter sale whose payment was voided can be called off.
released.nextSteps.cancel['counter sale, voided: cancel'].splice(0, 3, 200, 'unpaid', 'cancelled');

async function updatedShop() {
  const location = await storedShopAsItWas('v5-trade');
  const shop = await startEmptyShop({ location, now: () => released.now });
  const { token } = await bodyOf(shop.visitor.post('/api/users/signin', OWNER));
  async function faults() {
    const found: string[] = [];
    await checkShop(shop.server.shop.db, (fault) => found.push(inEnglish(fault)));
    return found;
  }
  return { ...shop, admin: shop.as(token), faults };
}

/** A file is recorded in base 64. */
function read(answer) {
  if (typeof answer !== 'string') return answer;
  const rows = rowsOf(String(Buffer.from(answer, 'base64')));
  expect(rows.length).toBeGreaterThan(0);
  return rows;
}

/** A later version may answer more, in a field or in a column. */
async function expectAnswers(shop, answers) {
  const present = await answersAt(shop, Object.keys(answers));
  for (const [path, { total, body }] of Object.entries(answers)) {
    expect.soft(read(present[path].body), path).toMatchObject(read(body));
    expect.soft(present[path].total, path).toBe(total);
  }
}

test('after the update, orders, timelines, tabs and exports are as the release gave them', async () => {
  const shop = await updatedShop();

  await expectAnswers(shop, released.answers);
  for (const [query, numbers] of Object.entries(released.lists)) {
    const orders = await bodyOf(shop.admin.get(`/api/orders/all?pageSize=500&${query}`));
    expect
      .soft(
        orders.map(({ number }) => number),
        query,
      )
      .toEqual(numbers);
  }
  const { stdout } = await runCommand(shop.location, ['export', 'orders']);
  expect(rowsOf(stdout)).toMatchObject(exported);
  expect(await shop.faults()).toEqual([]);
});

test("after the update, every day has the release's figures, less those of the samples", async () => {
  const shop = await updatedShop();
  const { '/api/orders/summary': summary, ...reports } = released.reportsWithoutSamples;

  await expectAnswers(shop, reports);

  // The summary counts the samples' customers and products too.
  await bodyOf(shop.admin.delete('/api/samples'));
  await expectAnswers(shop, { '/api/orders/summary': summary });
  expect(await shop.faults()).toEqual([]);
});

test.for(NEXT_STEPS.map(String))(
  'orders from before the update take the steps %s as they would have in the release',
  async (steps) => {
    const shop = await updatedShop();

    const outcomes = await takeSteps(shop.admin, released.orders, steps.split(','));

    expect(outcomes).toEqual(released.nextSteps[steps]);
    expect(await shop.faults()).toEqual([]);
    const reports = Object.entries(released.reportsWithoutSamples);
    await expectAnswers(
      shop,
      Object.fromEntries(reports.filter(([path]) => /-10-2\d$/.test(path))),
    );
  },
);

test("the release's last step on an order can be undone after the update", async () => {
  const { admin, db, faults } = await updatedShop();
  const steps = await db
    .selectFrom('order_events')
    .innerJoin('orders', 'orders.last_step_id', 'step_id')
    .select(['order_id', 'step_id', 'move', 'from_status'])
    .whereRef('orders.id', '=', 'order_id')
    .where('move', 'in', ['ready', 'ship', 'deliver', 'cancel', 'expire'])
    .where('channel', '=', 'web')
    .where((eb) => eb('to_status', '<>', 'cancelled').or('payment_status', '=', 'unpaid'))
    .execute();
  expect(steps.map(({ move }) => move)).toEqual(
    expect.arrayContaining(['ship', 'deliver', 'cancel']),
  );

  for (const stepId of new Set(steps.map(({ step_id }) => step_id))) {
    await bodyOf(admin.post(`/api/orders/bulk/${stepId}/undo`));
  }

  for (const { order_id, move, from_status } of steps) {
    const order = await bodyOf(admin.get(`/api/orders/${order_id}`));
    expect(order.fulfilmentStatus, `${move} of ${order.number}`).toBe(from_status);
  }
  expect(await faults()).toEqual([]);
});
