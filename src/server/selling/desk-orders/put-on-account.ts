import { z } from 'zod';
import type { AccountTerms } from '@shared/api/desk-orders/desk-orders';
import { orderAnswerSchema } from '@shared/api/sales/orders';
import { isoDay } from '@shared/time/dates';
import { asDay, msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author } from '@server/platform/requests/author';
import type { Repeatable } from '@server/platform/requests/idempotency';
import { bookOnAccount } from '@server/sales/books/book-sale';
import { ensureMoveAllowed, lockOrder } from '@server/sales/orders/moves';
import { changeOrders } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import { ensureOrderAsLoaded } from '@server/sales/views/order-as-loaded';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { holdSettings } from '@server/selling/checkout/store-order';
import { logActivity } from '@server/store/activity/activity-log';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { laterDay } from './later-day';

export const dueDayOf = (
  chosen: string | undefined,
  settings: StoredSettings,
  at: number,
): string =>
  laterDay(msg('The due date'), chosen, isoDay(at, settings.timeZone), settings.paymentTermsDays);

export const describeDue = (day: string): Phrase => msg('Due by {day}', { day: asDay(day) });

/** Lets an order go unpaid until a day, or moves that day. From now on it counts as sold. */
export function putOnAccount(
  shop: Context,
  orderId: string,
  { dueOn, loaded }: AccountTerms,
  author: Author,
  request: Repeatable | null,
): Promise<z.input<typeof orderAnswerSchema>> {
  const stamp = { author, at: shop.now() };
  return shop.db.write((tx) =>
    onceForOrder(tx, request, stamp.at, async () => {
      const settings = await holdSettings(tx);
      const before = await lockOrder(tx, orderId);
      const { number } = before;
      ensureMoveAllowed(before, 'put_on_account');
      await ensureOrderAsLoaded(tx, before, { loaded });
      if (before.customer_id === null) {
        throw new Refusal(
          'move_not_allowed',
          msg('Order {number} has no customer who could owe it', { number }),
        );
      }

      const day = dueDayOf(dueOn, settings, stamp.at);
      const columns: Partial<OrderRow> = {
        payment_method: 'Account',
        due_on: day,
        pays_on_delivery: 0,
        pays_online: 0,
      };
      const change = { name: 'put_on_account', columns, detail: describeDue(day) } as const;
      const order = { ...before, ...(await changeOrders(tx, [before], change, stamp)) };
      await bookOnAccount(tx, order, stamp);

      const summary = msg('Put order {number} on account until {day}', { number, day: asDay(day) });
      await logActivity(tx, { area: 'orders', summary, orderId }, stamp);
      const message = msg('The order is on account until {day}', { day: asDay(day) });
      return { message, order: await viewOrder(tx, order) };
    }),
  );
}
