import { DAY_MS } from '@shared/time/durations';
import { reconcilePayments } from '@server/sales/paypal/payments/reconcile';
import { orderOf } from '../../server/test-shop';
import { parcelsBy } from '../parcels';

/** Long runs stop skipping days here, before their sessions end. */
const LAST_DAY = Date.now() + 30 * DAY_MS;

/** Over a day apart, so that a change can close a day or go back to one. */
const ZONES = ['Pacific/Pago_Pago', 'Europe/Berlin', 'Pacific/Kiritimati'];

/** Everything that people and jobs can do to orders, on one run's products. */
export function actionsOn(
  shop,
  staff,
  { products = [], awaited = undefined, building = undefined } = {},
) {
  const parcels = parcelsBy(staff);
  const { admin, customer, paypal } = shop;
  const orders = [];
  const steps = [];
  const otherSize = products[3];
  /** The orders that hold the product on backorder. */
  const withAwaited = new Set<string>();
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
    const restock = drawn.flag || withAwaited.has(order._id);
    return shop.refund(order, { ...body, restock }, { by: drawn.target ? admin : staff });
  }

  const change = (order, path: string, body) =>
    (path === 'invoices' ? staff : admin).post(`/api/orders/${order._id}/${path}`, body);

  const onLine = (act) => async (drawn) => {
    const order = await shop.reload(orderAt(drawn.target));
    return act(order, order.orderItems[drawn.position % order.orderItems.length], drawn);
  };

  async function takeBack(order, { _id, lineId }, { flag: restock }, fields) {
    const answer = await change(order, 'returns', {
      lines: [{ lineId, quantity: 1, restock }],
      ...fields,
    });
    if (answer.body.order && restock) building.takeBack({ _id }, 1);
    return answer;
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
      if (lines.some(([product]) => product === awaited)) withAwaited.add(answer.body.order?._id);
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
    async shipPart({ target, position, quantity }) {
      const order = await shop.reload(orderAt(target));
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
    goodwill: (drawn) => refund(drawn, { amount: (101 * drawn.quantity) / 100 }),
    payBack: (drawn) => refund(drawn, { overpaid: true }),
    editLine: onLine((order, { lineId, quantity: had }, { quantity, flag }) =>
      change(order, 'edits', {
        lines: [{ lineId, quantity: flag ? had + quantity : Math.max(had - quantity, 0) }],
      }),
    ),
    addLine({ target, position, quantity, flag }) {
      const order = orderAt(target);
      const { _id } = !flag && withAwaited.has(order._id) ? awaited : products[position];
      return change(order, 'edits', { lines: [{ _id, quantity }] });
    },
    swapVariant: onLine((order, { lineId, quantity }) =>
      change(order, 'edits', { lines: [{ lineId, quantity, _id: otherSize._id }] }),
    ),
    takeBack: onLine((order, item, drawn) =>
      takeBack(order, item, drawn, { shipping: drawn.position === 2 }),
    ),
    exchange: onLine((order, item, drawn) => {
      const { _id } = [otherSize, products[0], item][drawn.quantity - 1];
      return takeBack(order, item, drawn, {
        exchange: [{ _id, quantity: 1 }],
        handOver: drawn.target < 2,
      });
    }),
    invoice: ({ target }) => change(orderAt(target), 'invoices', {}),
    putOnAccount: ({ target }) => staff.put(`/api/orders/${orderAt(target)._id}/terms`, {}),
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
