import { sql, type RawBuilder } from 'kysely';
import type { Context } from '@server/platform/context';
import type { Tables } from '@server/platform/db/tables';
import { IS_AWAITING_PAYMENT } from '@server/sales/orders/payment-deadlines';
import { LEAP_MS, mayTrustClock } from './watch-clock';

type Time = {
  [Table in keyof Tables]: [
    table: Table,
    column: keyof Tables[Table] & string,
    among?: RawBuilder<unknown>,
  ];
}[keyof Tables];

/** A right clock sets none of these a leap ahead. An invitation's week is the longest. */
const TIMES: Time[] = [
  ['orders', 'waits_since', IS_AWAITING_PAYMENT],
  ['outbox', 'due_at'],
  ['picture_sources', 'due_at'],
  ['import_jobs', 'alive_until'],
  ['paypal_attempts', 'check_at'],
  ['paypal_attempts', 'called_at', sql`check_at is not null`],
  ['paypal_refunds', 'check_at'],
  ['paypal_watches', 'check_at'],
  ['paypal_watches', 'track_at'],
  ['pay_links', 'expires_at'],
  ['pairing_codes', 'expires_at'],
  ['reset_codes', 'expires_at'],
  ['run_phones', 'expires_at'],
  ['throttles', 'expires_at'],
];

/** What was set to wait while the clock was far ahead would otherwise wait until that date. */
export async function pullBackTimes({ db, now }: Context): Promise<void> {
  // If it is the present date that is wrong, its correction must count as a leap.
  await mayTrustClock({ db, now });
  for (const [name, column, among = sql`1 = 1`] of TIMES) {
    const [table, time] = [sql.table(name), sql.ref(column)];
    const isFarAhead = sql`${time} > ${now() + LEAP_MS} and ${among}`;
    const { rows } = await sql`select 1 from ${table} where ${isFarAhead} limit 1`.execute(db.read);
    if (rows.length === 0) continue;
    await db.write((tx) =>
      sql`update ${table} set ${time} = ${now()} where ${isFarAhead}`.execute(tx),
    );
  }
}
