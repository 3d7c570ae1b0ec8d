import { z } from 'zod';
import { requestAnswerSchema, type NewReturnRequest } from '@shared/api/sales/returns';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { RETURN_REASON_NAMES } from '@shared/orders/return-reasons';
import { toMoment } from '@shared/time/dates';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import { newId } from '@server/platform/db/ids/ids';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author } from '@server/platform/requests/author';
import { loadRequests } from '@server/sales/changes/returns/request-rows';
import { lockOrder } from '@server/sales/orders/moves';
import { recordEvent } from '@server/sales/orders/order-history';
import { findRequestable, obstacleToAsking } from './requestable';

/** Stores a customer's request. An order has one standing request at most, so a repeat is refused. */
export function askForReturn(
  shop: Context,
  orderId: string,
  { lines: wanted, reason, note }: NewReturnRequest,
  author: Author,
): Promise<z.input<typeof requestAnswerSchema>> {
  return shop.db.write(async (tx) => {
    const order = await lockOrder(tx, orderId);
    const stamp = { author, at: shop.now() };
    const obstacle = obstacleToAsking(order, await loadRequests(tx, orderId));
    if (obstacle) throw new Refusal('move_not_allowed', obstacle);

    const lines = [...groupBy(wanted, ({ lineId }) => lineId)].map(([lineId, parts]) => ({
      lineId,
      quantity: sumOf(parts, 'quantity'),
    }));
    const requestable = await findRequestable(tx, order, stamp.at);
    const isAllowed = ({ lineId, quantity }: (typeof lines)[number]): boolean =>
      requestable.some((most) => most.lineId === lineId && quantity <= most.quantity);
    if (!lines.every(isAllowed)) {
      throw new Refusal(
        'move_not_allowed',
        msg('A return of these items cannot be requested here. Please contact the shop.'),
      );
    }

    const request = { status: 'open', reason, note, answer: '' } as const;
    const id = newId();
    await tx.insertAll('return_requests', [
      { id, order_id: orderId, ...request, lines: JSON.stringify(lines), created_at: stamp.at },
    ]);
    await recordEvent(
      tx,
      [order],
      { name: 'request_return', detail: RETURN_REASON_NAMES[reason] },
      stamp,
    );
    return {
      message: msg('Your request is sent'),
      request: { _id: id, ...request, lines, createdAt: toMoment(stamp.at) },
    };
  });
}
