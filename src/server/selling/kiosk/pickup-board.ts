import { AHEAD_CHANNELS, PACKED_STATUSES } from '@shared/api/sales/order-terms';
import type { Board } from '@shared/api/selling/kiosk';
import { isoDay } from '@shared/time/dates';
import { HOUR_MS } from '@shared/time/durations';
import type { Context } from '@server/platform/context';
import { COLLECT_BY, freeToCollect, READY_AT } from '@server/selling/counter/waiting-orders';
import { readSettings } from '@server/store/settings/stored-settings';

/** A kiosk order that nobody handed over or cancelled leaves the board by itself. */
const KIOSK_SHOWN_MS = 12 * HOUR_MS;

export async function getBoard(shop: Context): Promise<Board> {
  const now = shop.now();
  const { timeZone } = await readSettings(shop.db.read);
  const waiting = await freeToCollect(shop.db.read)
    .select(['number', 'fulfilment_status', 'slot_start', READY_AT.as('ready_at')])
    .select((eb) =>
      eb
        .selectFrom('order_events')
        .select((event) => event.fn.max('order_events.id').as('id'))
        .whereRef('order_id', '=', 'orders.id')
        .where('to_status', 'in', PACKED_STATUSES)
        .as('ready_id'),
    )
    .where((eb) =>
      eb.or([
        eb('channel', '=', 'kiosk').and('created_at', '>', now - KIOSK_SHOWN_MS),
        eb('channel', 'in', AHEAD_CHANNELS).and(
          eb.or([eb('slot_start', 'is not', null), eb(COLLECT_BY, '>=', now)]),
        ),
      ]),
    )
    .orderBy('number')
    .execute();

  // An order with a slot shows on that day, or on the day it became ready if that was later.
  const today = isoDay(now, timeZone);
  const orders = waiting.filter(
    ({ slot_start, ready_at }) =>
      slot_start === null || isoDay(Math.max(slot_start, ready_at ?? 0), timeZone) === today,
  );
  const preparing = orders.filter((order) => !PACKED_STATUSES.includes(order.fulfilment_status));
  const ready = orders
    .filter((order) => PACKED_STATUSES.includes(order.fulfilment_status))
    .sort((a, b) => ((b.ready_id ?? '') > (a.ready_id ?? '') ? 1 : -1));
  return { preparing: preparing.map(numberOf), ready: ready.map(numberOf) };
}

const numberOf = ({ number }: { number: number }): number => number;
