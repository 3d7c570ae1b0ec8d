import type { z } from 'zod';
import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import { newAddressSchema, type Address, type orderAnswerSchema } from '@shared/api/sales/orders';
import type { AddressCorrection, timelineSchema } from '@shared/api/selling/desk';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { checkInput } from '@server/platform/requests/check-input';
import { obstacleToAddress } from '@server/sales/delivery/readdress';
import { addressOf, formerCountriesAfter, inOneLine } from '@server/sales/orders/address';
import { describeCollected, describeOrder, lockOrder } from '@server/sales/orders/moves';
import { changeOrders, getTimeline, recordEvent } from '@server/sales/orders/order-history';
import { viewOrder } from '@server/sales/views/order-view';
import { loadSearchText } from '@server/sales/views/search-text';
import { logActivity } from '@server/store/activity/activity-log';

/** A note changes nothing about the order, so it stands in the way of no undo. */
export function addNote(
  shop: Context,
  id: string,
  text: string,
  author: Author,
): Promise<z.input<typeof timelineSchema>> {
  return shop.db.write(async (tx) => {
    const order = await lockOrder(tx, id);
    const stamp = { author, at: shop.now() };
    await recordEvent(tx, [order], { name: 'note', detail: text }, stamp);
    const summary = msg('Added a note to order {number}', { number: order.number });
    await logActivity(tx, { area: 'orders', summary, orderId: id }, stamp);
    return getTimeline(tx, id);
  });
}

export function correctAddress(
  shop: Context,
  id: string,
  correction: AddressCorrection,
  author: Author,
): Promise<z.input<typeof orderAnswerSchema>> {
  return shop.db.write(async (tx) => {
    let order = await lockOrder(tx, id);
    if (!TO_SEND_STATUSES.includes(order.fulfilment_status)) {
      const obstacle = describeOrder(order, order.fulfilment_status);
      throw new Refusal(
        'move_not_allowed',
        msg('{obstacle}, so its address cannot change', { obstacle }),
      );
    }
    const before = addressOf(order);
    if (!before) throw new Refusal('move_not_allowed', describeCollected(order));
    ensureAsLoaded(
      msg('the address of order {number}', { number: order.number }),
      before,
      correction,
    );

    const after = addressAfter(before, correction);
    const shipping_address = JSON.stringify(after);
    if (shipping_address !== order.shipping_address) {
      const obstacle = await obstacleToAddress(tx, order, before, after);
      if (obstacle) throw new Refusal('delivery_refused', obstacle);
      const stamp = { author, at: shop.now() };
      const search_text = await loadSearchText(tx, { ...order, shipping_address });
      const former_countries = formerCountriesAfter(order, { shipping_address });
      const change = {
        name: 'correct_address',
        columns: { shipping_address, search_text, former_countries },
        detail: msg('Was: {address}', { address: inOneLine(before) }),
      } as const;
      order = { ...order, ...(await changeOrders(tx, [order], change, stamp)) };
      const summary = msg('Corrected the address of order {number}', { number: order.number });
      await logActivity(tx, { area: 'orders', summary, orderId: id }, stamp);
    }
    return { message: msg('Address corrected'), order: await viewOrder(tx, order) };
  });
}

/** A whole address is a new one, which must not inherit the old one's region or phone. */
function addressAfter(before: Address, { loaded, ...fields }: AddressCorrection): Address {
  const whole = loaded ? undefined : newAddressSchema.safeParse(fields).data;
  const { value, problem } = checkInput(newAddressSchema, whole ?? { ...before, ...fields });
  if (!value) throw new Refusal('invalid_input', problem);
  return value;
}
