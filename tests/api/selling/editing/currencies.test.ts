import { expect, test } from 'vitest';
import { set } from '../../../support/sales/edit-shop';
import { faultsIn } from '../../../support/sales/order-rules';
import { back, one } from '../../../support/sales/returns-shop';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, startShop } from '../../../support/server/test-shop';

const SHOPS = [
  { currency: 'JPY', unit: 1, pricesIncludeTax: true, kind: 'percent', isTaxExempt: false },
  { currency: 'JPY', unit: 1, pricesIncludeTax: false, kind: 'amount', isTaxExempt: false },
  { currency: 'KWD', unit: 1000, pricesIncludeTax: false, kind: 'percent', isTaxExempt: false },
  { currency: 'KWD', unit: 1000, pricesIncludeTax: true, kind: 'amount', isTaxExempt: true },
];

test.for(SHOPS)(
  'in $currency with $kind off, an edited order costs what a new one does, and all of it can go back',
  async ({ currency, unit, pricesIncludeTax, kind, isTaxExempt }) => {
    const { admin, addProduct, server } = await startShop();
    const post = (path: string, body = {}) => bodyOf(admin.post(`/api/${path}`, body));
    const shipping = { shippingPrice: 499 / unit, freeShippingAbove: null, shippingTax: 'goods' };
    await bodyOf(
      admin.put('/api/settings', { currency, taxRate: 19, pricesIncludeTax, ...shipping }),
    );
    const pump = await addProduct({ name: 'Pump', price: 3333 / unit });
    const map = await addProduct({ name: 'Map', price: 1001 / unit, taxRate: 7 });
    const terms = {
      customerId: (await post('customers', { name: 'Eva', isTaxExempt }))._id,
      shippingAddress: ADDRESS,
      discount: { kind, value: kind === 'percent' ? 13 : 777 / unit },
      reason: 'A regular',
    };
    const place = async (...lines) => (await post('desk-orders', { ...terms, lines })).order;
    const figuresOf = ({ discountPrice, taxPrice, totalPrice }) => [
      discountPrice,
      taxPrice,
      totalPrice,
    ];

    let order = await place(one(pump));
    const change = async (what: string, body = {}) =>
      ({ order } = await post(`orders/${order._id}/${what}`, body));
    await change('invoices');
    await change('edits', { lines: [set(order, 0, 3), one(map, 2)], repriceShipping: true });
    expect(figuresOf(order)).toEqual(figuresOf(await place(one(pump, 3), one(map, 2))));

    await change('payments');
    await change('shipments');
    await change('returns', { lines: [back(order)], exchange: [one(pump)], handOver: true });
    expect(order.balance).toBe(0);
    await change('refunds', { amount: 101 / unit });
    const lines = [back(order, 0, 2), back(order, 1, 2), back(order, 2)];
    await change('returns', { lines, shipping: true, payBack: {} });

    expect(order).toMatchObject({ balance: 0, refundedPrice: order.payments[0].amount });
    const { all } = await bodyOf(admin.get('/api/invoices/sums'));
    expect(all).toMatchObject({ totalPrice: 0, taxPrice: 0 });
    expect(await faultsIn(server.shop.db)).toEqual([]);
  },
);
