import { sql, type SqlBool } from 'kysely';
import type { Deadline } from '@shared/api/sales/orders';
import { toMoment } from '@shared/time/dates';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@shared/time/durations';
import type { EnvContext } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { offeredPayPalAccount } from '@server/store/settings/paypal-account';
import { readSettings } from '@server/store/settings/stored-settings';

/** A shopper who opened PayPal this recently may still be typing a card number. */
const AT_PAYPAL_MS = HOUR_MS;

/** A transfer that is sent before a long weekend arrives after it. */
const TRANSFER_MINUTES = 5 * 24 * 60;

/** An order that staff have packed waits for them instead. Literals, so that its index is used. */
export const IS_AWAITING_PAYMENT = sql<SqlBool>`(payment_status = 'unpaid' and fulfilment_status = 'open')`;

/** How many minutes each kind of order waits for its payment. Null if it waits for ever. */
type Waits = Record<'web' | 'online' | 'transfer' | 'kiosk', number | null>;

export async function readWaits({ db, env }: EnvContext): Promise<Waits> {
  const settings = await readSettings(db.read);
  const { unpaidOrderMinutes: web, unpaidOnlineMinutes, unpaidKioskMinutes: kiosk } = settings;
  // With PayPal turned off, the shopper needs the time to pay another way.
  const online = offeredPayPalAccount(settings, env) ? unpaidOnlineMinutes : null;
  const transfer = web && Math.max(web, TRANSFER_MINUTES);
  return { web, online: web && Math.min(online ?? web, web), transfer, kiosk };
}

/** The end of each order's wait, and the latest signs that someone is paying it. */
function selectWaiting(db: Reader, { web, online, transfer, kiosk }: Waits) {
  const minutes = sql<number | null>`cast(case when pays_online = 1 then ${sql.lit(online)}
    when channel = 'web' and payment_method = 'Transfer' then ${sql.lit(transfer)}
    when channel = 'web' then ${sql.lit(web)} when channel = 'kiosk' then ${sql.lit(kiosk)} end as bigint)`;
  const waiting = db
    .selectFrom('orders')
    .select((eb) => [
      'id',
      'number',
      minutes.as('minutes'),
      sql<number | null>`waits_since + ${minutes} * ${sql.lit(MINUTE_MS)}`.as('waits_until'),
      eb
        .selectFrom('paypal_attempts')
        .select(({ fn }) => fn.max('paypal_attempts.created_at').as('at'))
        .whereRef('order_id', '=', 'orders.id')
        .as('visited_at'),
      eb
        .selectFrom('pay_links')
        .select(({ fn }) => fn.max('expires_at').as('at'))
        .whereRef('order_id', '=', 'orders.id')
        .as('linked_until'),
    ])
    .where(IS_AWAITING_PAYMENT)
    .where('pays_on_delivery', '=', 0)
    .where('due_on', 'is', null)
    .where('is_on_hold', '=', 0)
    .where('is_sample', '=', 0);
  return db.selectFrom(waiting.as('waiting')).selectAll();
}

type Times = Record<'waits_until' | 'visited_at' | 'linked_until', number | null>;

function deadlineOf({ waits_until, visited_at, linked_until }: Times, now: number): number | null {
  // A visit that is dated far ahead was stamped by a wrong clock.
  const visitEnd = visited_at && visited_at < now + DAY_MS ? visited_at + AT_PAYPAL_MS : 0;
  return waits_until && Math.max(waits_until, visitEnd, linked_until ?? 0);
}

/** Null if the order will not expire as things stand. */
export async function getDeadline(shop: EnvContext, orderId: string): Promise<Deadline | null> {
  const waiting = selectWaiting(shop.db.read, await readWaits(shop));
  const order = await waiting.where('id', '=', orderId).executeTakeFirst();
  const payBy = order && deadlineOf(order, shop.now());
  return payBy && order.minutes ? { payBy: toMoment(payBy), minutes: order.minutes } : null;
}

/** Of all orders, or of those named. Oldest first. */
export async function findOverdue(
  db: Reader,
  waits: Waits,
  now: number,
  ids?: string[],
): Promise<{ id: string }[]> {
  const waited = selectWaiting(db, waits).where('waits_until', '<=', now);
  const orders = await (ids ? waited.where('id', 'in', ids) : waited).execute();
  const overdue = orders.filter((order) => (deadlineOf(order, now) ?? Infinity) <= now);
  return overdue.sort((a, b) => a.number - b.number);
}
