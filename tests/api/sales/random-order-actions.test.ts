import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '@shared/time/durations';
import { reconcilePayments } from '@server/sales/paypal/payments/reconcile';
import { modelBuilding } from '../../support/sales/building';
import { watchThePast } from '../../support/sales/closed-days';
import { expectRulesToHold } from '../../support/sales/order-rules';
import { parcelsBy } from '../../support/sales/parcels';
import { startRefundShop } from '../../support/sales/paypal/refund-shop';
import { orderOf } from '../../support/server/test-shop';

const RUNS = Number(process.env.ORDER_RUNS ?? 11);

/** Long runs stop skipping days here, before their sessions end. */
const LAST_DAY = Date.now() + 30 * DAY_MS;

const PRODUCTS = [
  { price: 0.1, countInStock: 9 },
  { price: 19.99, countInStock: 6 },
  { price: 3.33, isCounted: false, taxRate: 19 },
];
const ON_BACKORDER = { price: 7.77, countInStock: 2, allowsBackorder: true };

/** How often each action is drawn. */
const WEIGHTS = {
  place: 2,
  payInCash: 2,
  payInParts: 3,
  payDeposit: 4,
  payByPayPal: 4,
  void: 2,
  ready: 1,
  ship: 1,
  shipAvailable: 2,
  shipPart: 5,
  deliver: 1,
  deliverParcel: 1,
  callOff: 3,
  hold: 1,
  release: 2,
  receive: 2,
  undo: 5,
  cancel: 3,
  cancelInBulk: 1,
  refundLine: 7,
  refundAll: 1,
  expire: 1,
  settle: 2,
  changeZone: 2,
  nextDay: 1,
};

/** Over a day apart, so that a change can close a day or go back to one. */
const ZONES = ['Pacific/Pago_Pago', 'Europe/Berlin', 'Pacific/Kiritimati'];

const action = fc.record({
  name: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, n]) => Array(n).fill(name))),
  target: fc.nat(5),
  position: fc.nat(2),
  quantity: fc.integer({ min: 1, max: 3 }),
  flag: fc.boolean(),
  atPayPal: fc.constantFrom('works', 'works', 'holds', 'refuses', 'loses its answer'),
});
/** The actions of one round are sent at once. */
const rounds = fc.array(fc.array(fc.noBias(action), { minLength: 1, maxLength: 3 }), {
  minLength: 1,
  maxLength: 16,
  size: 'max',
});

/** One run in which nothing races, so that even the rare moves are always reached. */
const TOUR = [
  { name: 'changeZone' },
  { name: 'payDeposit' },
  { name: 'changeZone', position: 2 },
  { name: 'changeZone' },
  { name: 'payInCash' },
  { name: 'nextDay' },
  { name: 'void' },
  { name: 'payInParts' },
  { name: 'void' },
  { name: 'payByPayPal', atPayPal: 'refuses' },
  { name: 'payByPayPal' },
  { name: 'refundLine', atPayPal: 'refuses' },
  { name: 'refundLine' },
  { name: 'ready' },
  { name: 'undo' },
  { name: 'refundAll', atPayPal: 'holds' },
  { name: 'ship', flag: false },
  { name: 'settle' },
  { name: 'expire' },
  { name: 'place' },
  { name: 'payInParts' },
  { name: 'refundAll' },
  { name: 'place', target: 3 },
  { name: 'payDeposit', target: 3 },
  { name: 'nextDay' },
  { name: 'refundAll', target: 3 },
].map(alone);

/** The same for parcels. Of the three orders, the first and the last wait for goods. */
const PARCEL_TOUR = [
  { name: 'place', position: 1, quantity: 3 },
  { name: 'hold' },
  { name: 'release' },
  { name: 'undo' },
  { name: 'release' },
  { name: 'shipAvailable' },
  { name: 'cancel', flag: false },
  { name: 'undo' },
  { name: 'receive', quantity: 2 },
  { name: 'callOff', target: 0 },
  { name: 'undo' },
  { name: 'deliverParcel' },
  { name: 'payByPayPal' },
  { name: 'cancel', flag: false, atPayPal: 'holds' },
  { name: 'ship', target: 0, flag: false },
  { name: 'settle' },
].map(alone);

function alone(one) {
  return [{ target: 2, position: 0, quantity: 1, flag: true, ...one }];
}

/** Everything that people and jobs can do to orders, on one run's products. */
function actionsOn(shop, { products = [], awaited = undefined, building = undefined }, staff) {
  const parcels = parcelsBy(staff);
  const { admin, customer, paypal } = shop;
  const orders = [];
  const steps = [];
  const orderAt = (target: number) => orders[target % orders.length];
  const keepStep = ({ batchId }) => void (batchId && steps.push(batchId));

  const inBulk =
    (name: string) =>
    async ({ target, flag }) =>
      keepStep(await shop.bulk(name, flag ? orders : [orderAt(target)]));

  async function asStep(request) {
    const answer = await request;
    keepStep(answer.body);
    return answer;
  }

  const onParcel =
    (step) =>
    async ({ target, flag }) => {
      const order = await shop.reload(orderAt(target));
      return asStep(step(order, order.shipments.at(flag ? -1 : 0)));
    };

  function readyPayPal({ flag, atPayPal }) {
    paypal.refunds.outcome =
      { holds: { status: 'PENDING' }, refuses: { refusal: 'REFUND_NOT_ALLOWED' } }[atPayPal] ?? {};
    if (atPayPal === 'loses its answer') {
      paypal.disturb('refund', { answer: 'drop', afterActing: flag, times: 3 });
    }
  }

  function refund(drawn, body) {
    readyPayPal(drawn);
    const order = orderAt(drawn.target);
    const restock = drawn.flag || order.orderItems.some(({ _id }) => _id === awaited._id);
    return shop.refund(order, { ...body, restock }, { by: drawn.target ? admin : staff });
  }

  const actions = {
    async place({ position, quantity, flag }) {
      const lines = products.slice(0, position + 1).map((product) => [product, quantity]);
      if (quantity === 3 || (position === 1 && flag)) lines.push([awaited, quantity]);
      await admin.put('/api/settings', {
        pricesIncludeTax: quantity === 2,
        shippingTax: position === 0 ? 'none' : 'goods',
      });
      const order = { ...orderOf(...lines.reverse()), discountCode: flag ? 'ODD' : undefined };
      const answer = await customer.post('/api/orders', order);
      if (answer.body.order) orders.push(answer.body.order);
      return answer;
    },
    payInCash: ({ target }) => staff.post(`/api/orders/${orderAt(target)._id}/payments`, {}),
    payDeposit({ target, position, quantity }) {
      const payment = {
        amount: (337 * quantity) / 100,
        method: ['cash', 'terminal', 'transfer'][position],
      };
      return staff.post(`/api/orders/${orderAt(target)._id}/payments`, payment);
    },
    async payInParts({ target, quantity }) {
      const { _id, balance } = await shop.reload(orderAt(target));
      const cents = Math.round(balance * 100);
      const byCard = Math.floor((cents * quantity) / 4);
      const parts = [
        { method: 'cash', amount: (cents - byCard) / 100 },
        { method: 'terminal', amount: byCard / 100 },
      ];
      return staff.post(`/api/orders/${_id}/payments`, { parts, tendered: 100 });
    },
    async payByPayPal({ target, atPayPal }) {
      const path = `/api/orders/${orderAt(target)._id}`;
      const offer = await customer.post(`${path}/paypal-orders`);
      if (offer.status !== 201) return offer;
      const funding = {
        holds: { capture: { status: 'PENDING' } },
        refuses: { refusal: 'PAYER_CANNOT_PAY' },
      };
      paypal.ledger.approve(offer.body.id, funding[atPayPal]);
      return customer.put(`${path}/pay`, offer.body);
    },
    async void({ target, flag }) {
      const { _id, payments } = await shop.reload(orderAt(target));
      return admin.post(`/api/orders/${_id}/payments/${payments.at(flag ? -1 : 0)?._id}/void`);
    },
    ready: inBulk('ready'),
    ship: inBulk('ship'),
    shipAvailable: inBulk('ship_available'),
    shipPart({ target, position, quantity }) {
      const order = orderAt(target);
      return asStep(
        parcels.send(order, [[position % order.orderItems.length, quantity === 3 ? 2 : 1]]),
      );
    },
    deliver: inBulk('deliver'),
    deliverParcel: onParcel(parcels.deliver),
    callOff: onParcel(parcels.callOff),
    hold: async ({ target }) =>
      keepStep(await shop.bulk('hold', [orderAt(target)], { reason: 'Ask first' })),
    release: inBulk('release'),
    receive: ({ quantity }) => building.receive(awaited, quantity),
    cancelInBulk: inBulk('cancel'),
    undo: ({ flag }) => staff.post(`/api/orders/bulk/${steps.at(flag ? -1 : -2) ?? steps[0]}/undo`),
    cancel(drawn) {
      readyPayPal(drawn);
      return asStep(shop.cancel(orderAt(drawn.target), drawn.flag ? customer : admin));
    },
    refundAll: (drawn) => refund(drawn, {}),
    refundLine(drawn) {
      const position = drawn.position % orderAt(drawn.target).orderItems.length;
      const lines = [{ position, quantity: drawn.quantity === 3 ? 2 : 1 }];
      return refund(drawn, { lines, shipping: drawn.position === 2 });
    },
    changeZone: ({ position }) => admin.put('/api/settings', { timeZone: ZONES[position] }),
    nextDay: () => shop.server.shop.now() < LAST_DAY && shop.skipMinutes(24 * 60),
    expire: () => shop.expireAfter(61),
    async settle({ flag }) {
      for (const held of [...paypal.ledger.charges, ...paypal.refunds.paidOut]) {
        if (held.status === 'PENDING') held.status = flag ? 'COMPLETED' : 'FAILED';
      }
      await shop.settleAfter(16);
      await reconcilePayments(shop.server.shop, shop.jobLog);
    },
  };
  return { actions, ids: () => orders.map(({ _id }) => _id) };
}

test(
  'no run of order actions, some of them at once, breaks a rule of money or stock, or changes a past day',
  { timeout: RUNS * 8000 },
  async () => {
    const shop = await startRefundShop({ settings: { taxRate: 8.875, unpaidOrderMinutes: 60 } });
    const { paypal } = shop;
    const staff = await shop.addStaff(25);
    await shop.admin.post('/api/discounts', { code: 'ODD', kind: 'percent', value: 33.3 });

    const expectPastToStay = watchThePast(shop);

    const holdsThroughout = fc.asyncProperty(fc.noBias(rounds), async (drawn) => {
      const products = [];
      for (const fields of PRODUCTS) products.push(await shop.addProduct(fields));
      const awaited = await shop.addProduct(ON_BACKORDER);
      const building = modelBuilding(shop, [...products, awaited]);
      const { actions, ids } = actionsOn(shop, { products, awaited, building }, staff);
      await actions.place({ position: 2, quantity: 3, flag: true });
      await actions.place({ position: 1, quantity: 2 });

      for (const round of drawn) {
        const answers = await Promise.all(round.map((one) => actions[one.name](one)));
        expect(answers.filter((answer) => answer?.status >= 500)).toEqual([]);
        await expectRulesToHold(shop.server.shop.db, ids(), [...products, awaited]);
        await building.expectUnitsToAddUp(ids());
        await expectPastToStay();
      }
    });
    await fc.assert(holdsThroughout, { seed: 6, numRuns: RUNS, examples: [[TOUR], [PARCEL_TOUR]] });

    // Once PayPal has had its say on everything, its books and the shop's agree.
    paypal.recover();
    paypal.refunds.outcome = {};
    const { settle } = actionsOn(shop, {}, staff).actions;
    const refunds = shop.db.selectFrom('refunds').selectAll().where('parts', 'like', '%paypal%');
    async function pendingAfterSettling() {
      await settle({ flag: true });
      return refunds.where('status', '=', 'pending').execute();
    }
    await expect.poll(pendingAfterSettling, { timeout: 30_000 }).toEqual([]);
    const completed = await refunds.where('status', '=', 'completed').execute();
    expect(
      completed
        .map(({ id, parts }) => `${id} ${(JSON.parse(parts)[0].amount / 100).toFixed(2)}`)
        .sort(),
    ).toEqual(
      paypal.refunds.paidOut.map(({ custom_id, amount }) => `${custom_id} ${amount.value}`).sort(),
    );

    // The runs must have reached every move and closed busy days, or they would prove little.
    expect((await expectPastToStay()).accounts.length).toBeGreaterThan(5);
    const splitRefunds = shop.db.selectFrom('refunds').select('id').where('parts', 'like', '%},{%');
    expect(await splitRefunds.execute()).not.toEqual([]);
    const moves = await shop.db.selectFrom('order_events').select('move').distinct().execute();
    expect(moves.map(({ move }) => move)).toEqual(
      expect.arrayContaining(
        `take_deposit refund_deposit pay_at_counter confirm_payment release_payment void_payment ready ship deliver undo_to_open
      cancel expire start_refund fail_refund refund_part refund_all call_off cancel_rest drop_rest
      put_on_hold release undo_release undo_to_partly_shipped`.split(/\s+/),
      ),
    );
  },
);
