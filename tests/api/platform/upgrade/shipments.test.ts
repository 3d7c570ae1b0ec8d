import { expect, test } from 'vitest';
import { openBooks } from '@server/platform/db/migrations/007-books/open-books';
import { newShopBefore } from '../../../support/databases/old-shop';
import { sendAllDue, startTestMailServer } from '../../../support/network/mail/mail-shop';
import { shipmentsOf } from '../../../support/sales/shipments';
import { bodyOf } from '../../../support/server/api-client';
import { ADDRESS, startEmptyShop } from '../../../support/server/test-shop';

const STATUS_AFTER = {
  ready: 'ready',
  ship: 'shipped',
  deliver: 'delivered',
  cancel: 'cancelled',
  undo_to_open: 'open',
  undo_to_ready: 'ready',
};

/** An order for five mugs that went through the steps, the first at time 1. A refund takes one mug. */
function oldOrder(number: number, steps: string[], { channel = 'web', tracking = '' } = {}) {
  let status = 'open';
  const history = steps.flatMap((step, index) => {
    const [id, at] = [`'${number}-${index}'`, index + 1];
    if (step === 'refund') {
      return [
        `insert into refunds (id, order_id, method, amount, items_amount, shipping_amount, tax_amount,
          fee, status, device, restocks, reason, author_name, created_at, completed_at)
        values (${id}, '${number}', 'cash', 100, 100, 0, 0, 0, 'completed', '', 0, '', '', ${at}, ${at})`,
        `insert into refund_lines values (${id}, 0, 1, 100, 0)`,
      ];
    }
    const from = status;
    status = STATUS_AFTER[step];
    return `insert into order_events (id, order_id, move, from_status, to_status, detail, step_id, author_name, created_at)
      values (${id}, '${number}', '${step}', '${from}', '${status}', '', ${id}, '', ${at})`;
  });
  const shipping = channel === 'web' ? 10 : 0;
  return [
    `insert into orders (id, number, channel, customer_name, customer_email, search_text, shipping_address,
      tracking, payment_method, payment_status, fulfilment_status, currency, items_price, shipping_price,
      tax_price, total_price, is_sample, created_at, delivered_at, last_step_id)
    values ('${number}', ${number}, '${channel}', '', 'ann@example.com', '', ${shipping ? `'{}'` : 'null'},
      ${tracking ? `'{"number":"${tracking}"}'` : 'null'}, 'Counter', 'unpaid', '${status}', 'USD', 500, ${shipping},
      0, ${500 + shipping}, 0, 0, ${status === 'delivered' ? steps.indexOf('deliver') + 1 : 'null'}, '')`,
    `insert into order_lines values ('${number}', 0, 'p', 'Mug', 'mug', '', '', '', '[]', 100, 5, 0, 0, 0, 500)`,
    ...history,
  ];
}

test('an update gives each old order the shipment that its history tells of', async () => {
  const orders = [
    oldOrder(0, ['ready', 'undo_to_open']),
    oldOrder(1, ['ready', 'cancel'], { tracking: 'A1' }),
    oldOrder(2, ['refund', 'ready', 'refund', 'ship', 'refund', 'deliver'], { tracking: 'B2' }),
    oldOrder(3, ['ready', 'ship', 'undo_to_ready', 'deliver']),
    oldOrder(4, ['ready', 'undo_to_open', 'ship']),
    oldOrder(5, ['ready'], { channel: 'kiosk' }),
    oldOrder(6, ['deliver', 'refund'], { channel: 'counter' }),
  ];
  const { db } = await startEmptyShop({ location: await newShopBefore(openBooks, orders.flat()) });

  const found = [];
  for (const number of orders.keys()) {
    for (const one of await shipmentsOf(db, String(number))) {
      const times = [one.ready_at, one.shipped_at, one.delivered_at];
      found.push([number, one.method, one.tracking, times, one.goods]);
    }
  }
  expect(found).toEqual([
    [1, 'parcel', 'A1', [null, null, null], []],
    [2, 'parcel', 'B2', [2, 4, 6], ['3 Mug']],
    [3, 'parcel', null, [1, null, 4], ['5 Mug']],
    [4, 'parcel', null, [null, 3, null], ['5 Mug']],
    [5, 'pickup', null, [1, null, null], []],
    [6, 'counter', null, [null, null, 1], ['5 Mug']],
  ]);
});

test('a shipping notice that waited through the update still goes out', async () => {
  const location = await newShopBefore(openBooks, [
    ...oldOrder(1, ['ship'], { tracking: 'A1' }),
    `insert into outbox (id, kind, recipient, order_id, status, due_at, created_at)
    values ('shipped-1', 'shipped', 'ann@example.com', '1', 'waiting', 1, 1)`,
    `update orders set shipping_address = '${JSON.stringify(ADDRESS)}'`,
  ]);
  const { server, addAccount } = await startEmptyShop({ location });
  const smtp = await startTestMailServer();
  await bodyOf((await addAccount('admin')).put('/api/mail/settings', smtp.settings));

  await sendAllDue(server);

  expect(smtp.received).toMatchObject([{ text: expect.stringMatching(/A1\s+5 × Mug/) }]);
});
