import { z } from 'zod';
import type { OrderEventName } from '@shared/api/sales/order-terms';
import type { RequestStatus } from '@shared/api/sales/return-terms';
import { requestAnswerSchema, requestParams } from '@shared/api/sales/returns';
import { msg, type Phrase } from '@shared/words/phrase';
import { isStaff, type Viewer } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import { Refusal } from '@server/platform/errors/refusal';
import { loadRequests, updateRequest } from '@server/sales/changes/returns/request-rows';
import { lockOrder } from '@server/sales/orders/moves';
import { recordEvent } from '@server/sales/orders/order-history';
import { logActivity } from '@server/store/activity/activity-log';

interface RequestMove {
  from: RequestStatus[];
  event: OrderEventName;
  summary: (number: number) => Phrase;
}

/** An accepted request can still be declined, as when its goods never come. */
const MOVES = {
  accepted: {
    from: ['open'],
    event: 'accept_return',
    summary: (number) => msg('Accepted the return request of order {number}', { number }),
  },
  declined: {
    from: ['open', 'accepted'],
    event: 'decline_return',
    summary: (number) => msg('Declined the return request of order {number}', { number }),
  },
  withdrawn: {
    from: ['open', 'accepted'],
    event: 'withdraw_return',
    summary: (number) => msg('The return request of order {number} is withdrawn', { number }),
  },
} satisfies Partial<Record<RequestStatus, RequestMove>>;

interface Answer {
  status: keyof typeof MOVES;
  /** What the customer is told. */
  answer: string;
}

export function answerRequest(
  shop: Context,
  { id: orderId, requestId }: z.infer<typeof requestParams>,
  columns: Answer,
  author: Viewer,
): Promise<z.input<typeof requestAnswerSchema>> {
  const move: RequestMove = MOVES[columns.status];
  return shop.db.write(async (tx) => {
    const order = await lockOrder(tx, orderId);
    const { number } = order;
    const request = (await loadRequests(tx, orderId)).find(({ _id }) => _id === requestId);
    if (!request)
      throw new Refusal('not_found', msg('Order {number} has no such return request', { number }));
    if (!move.from.includes(request.status)) {
      const problem = msg('That return request has already been answered or withdrawn');
      throw new Refusal('move_not_allowed', problem);
    }

    await updateRequest(tx, requestId, columns);
    const stamp = { author, at: shop.now() };
    // The mail finds the request by the event's step.
    await recordEvent(tx, [order], { name: move.event }, { ...stamp, stepId: requestId });
    const summary = move.summary(number);
    if (isStaff(author)) await logActivity(tx, { area: 'orders', summary, orderId }, stamp);
    return { message: summary, request: { ...request, ...columns } };
  });
}
