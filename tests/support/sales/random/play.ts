import fc from 'fast-check';
import { expect } from 'vitest';
import { groupBy } from '@shared/lists/group-by';
import { sumOver } from '@shared/lists/sums';
import { amountBy, partsOfRefund } from '@server/sales/books/refund-rows';
import { addShirts } from '../../catalogue/families';
import { bodyOf } from '../../server/api-client';
import { watchThePast } from '../closed-days';
import { expectRulesToHold } from '../order-rules';
import { startRefundShop } from '../paypal/refund-shop';
import { actionsOn } from './actions';
import { expectBillsToAddUp } from './billing';
import { modelBuilding } from './building';

export const RUNS = Number(process.env.ORDER_RUNS ?? 11);

/** A run in which nothing races, so that even the rare moves are always reached. */
export const tourOf = (steps) =>
  steps.map((one) => [{ target: 2, position: 0, quantity: 1, flag: true, ...one }]);

/** The actions of one round are sent at once. */
function roundsOf(weights: Record<string, number>) {
  const action = fc.record({
    name: fc.constantFrom(...Object.entries(weights).flatMap(([name, n]) => Array(n).fill(name))),
    target: fc.nat(5),
    position: fc.nat(2),
    quantity: fc.integer({ min: 1, max: 3 }),
    flag: fc.boolean(),
    atPayPal: fc.constantFrom('works', 'works', 'holds', 'refuses', 'loses its answer'),
  });
  const round = fc.array(fc.noBias(action), { minLength: 1, maxLength: 3 });
  return fc.noBias(fc.array(round, { minLength: 1, maxLength: 16, size: 'max' }));
}

/** The second and the last are two sizes of one shirt. */
async function addProducts(shop) {
  const sizes = [];
  const family = { slug: `shirt-${crypto.randomUUID()}` };
  for (const { _id } of await addShirts(shop, { M: { price: 1999 }, L: { price: 1999 } }, family)) {
    sizes.push(await bodyOf(shop.admin.put(`/api/products/${_id}`, { countInStock: 6 })));
  }
  const screw = await shop.addProduct({ price: 0.1, countInStock: 9 });
  const coffee = await shop.addProduct({ price: 3.33, isCounted: false, taxRate: 19 });
  return [screw, sizes[0], coffee, sizes[1]];
}

/**
 * Plays the tours, then seeded runs in which each action is drawn as often as its weight says. Every
 * rule is checked after each round. Gives the shop, once it has made each of the moves.
 */
export async function playRuns({ weights, tours, moves, opening = [] }) {
  const shop = await startRefundShop({ settings: { taxRate: 8.875, unpaidOrderMinutes: 60 } });
  const staff = await shop.addStaff(25);
  await shop.admin.post('/api/discounts', { code: 'ODD', kind: 'percent', value: 33.3 });
  const expectPastToStay = watchThePast(shop);

  const holdsThroughout = fc.asyncProperty(roundsOf(weights), async (drawn) => {
    const products = await addProducts(shop);
    const awaited = await shop.addProduct({ price: 7.77, countInStock: 2, allowsBackorder: true });
    const building = modelBuilding(shop, [...products, awaited]);
    const { actions, ids } = actionsOn(shop, staff, { products, awaited, building });
    await actions.place({ position: 2, quantity: 3, flag: true });
    await actions.place({ position: 1, quantity: 2 });

    for (const round of [...opening, ...drawn]) {
      const answers = await Promise.all(round.map((one) => actions[one.name](one)));
      expect(answers.filter((answer) => answer?.status >= 500)).toEqual([]);
      await expectRulesToHold(shop.server.shop.db, ids(), [...products, awaited]);
      await expectBillsToAddUp(shop, ids());
      await building.expectUnitsToAddUp(ids());
      await expectPastToStay();
    }
  });
  const seed = Number(process.env.ORDER_SEED ?? 6);
  await fc.assert(holdsThroughout, {
    seed,
    numRuns: RUNS,
    examples: tours.map((tour) => [tour]),
    endOnFailure: true,
  });
  await expectPayPalToAgree(shop, actionsOn(shop, staff).actions);

  // The runs must have reached every move and closed busy days, or they would prove little.
  expect((await expectPastToStay()).accounts.length).toBeGreaterThan(5);
  const made = await shop.db.selectFrom('order_events').select('move').distinct().execute();
  expect(made.map(({ move }) => move)).toEqual(expect.arrayContaining(moves.split(/\s+/)));
  return shop;
}

/** Once PayPal has had its say on everything, its books and the shop's agree. */
async function expectPayPalToAgree({ db, paypal }, { settle }) {
  paypal.recover();
  paypal.refunds.outcome = {};
  const refunds = db.selectFrom('refunds').selectAll().where('parts', 'like', '%paypal%');
  async function pendingAfterSettling() {
    await settle({ flag: true });
    return refunds.where('status', '=', 'pending').execute();
  }
  await expect.poll(pendingAfterSettling, { timeout: 30_000 }).toEqual([]);
  const completed = await refunds.where('status', '=', 'completed').execute();
  // A refund takes a call for each payment that it draws on.
  const paidOut = [...groupBy(paypal.refunds.paidOut, ({ custom_id }) => custom_id)].map(
    ([id, calls]) => [id, sumOver(calls, ({ amount }) => Math.round(amount.value * 100))],
  );
  expect(new Map(completed.map((one) => [one.id, amountBy('paypal', partsOfRefund(one))]))).toEqual(
    new Map(paidOut),
  );
}
