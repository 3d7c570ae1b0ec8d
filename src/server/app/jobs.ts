import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@shared/time/durations';
import { fetchDuePictures } from '@server/catalogue/pictures/fetching/fetch-due-pictures';
import { removeUnusedPictures } from '@server/catalogue/pictures/remove-unused';
import { DERIVED } from '@server/operations/check/derived-tables';
import { pullBackTimes } from '@server/operations/clock/pull-back-times';
import { mayTrustClock } from '@server/operations/clock/watch-clock';
import { runImports } from '@server/operations/imports/jobs/run-imports';
import { sendDueMail } from '@server/operations/notifications/send-due-mail';
import { indexCustomers } from '@server/people/customers/index-customers';
import { foldDerived } from '@server/platform/db/derived/derived';
import { logFailure } from '@server/platform/process/log-failure';
import { checkAccount, checkIfBack } from '@server/sales/paypal/account/check-account';
import { reconcilePayments } from '@server/sales/paypal/payments/reconcile';
import { sendTrackers } from '@server/sales/paypal/protection/send-trackers';
import { noticeRefunds } from '@server/sales/paypal/refunds/notice-refunds';
import { settleRefunds } from '@server/sales/paypal/refunds/send-refund';
import { indexAddresses } from '@server/sales/views/index-addresses';
import { expireOrders } from '@server/selling/cancelling/expire-orders';
import { pruneOutbox } from '@server/store/outbox/manage-outbox';
import type { Shop } from './shop';

interface Job {
  name: string;
  everyMs: number;
  /** The pause before its first run. */
  afterMs?: number;
  run(shop: Shop, log: FastifyBaseLogger, stop: AbortSignal): Promise<void>;
}

const EXPIRING_TABLES = [
  'sessions',
  'throttles',
  'reset_codes',
  'idempotency_keys',
  'pay_links',
  'guest_orders',
  'import_jobs',
  'pairing_codes',
  'run_phones',
] as const;

/** For a job that ends things for their age, which a clock that is far ahead would do to all of them. */
const byAge =
  (run: Job['run']): Job['run'] =>
  async (shop, log, stop) => {
    if (await mayTrustClock(shop)) await run(shop, log, stop);
  };

/* eslint-disable words/no-bare-text -- The names are for the log. */
const JOBS: Job[] = [
  { name: 'pull back times set by a fast clock', everyMs: 5 * MINUTE_MS, run: pullBackTimes },
  { name: 'forget expired rows', everyMs: HOUR_MS, run: byAge(forgetExpiredRows) },
  { name: 'check the PayPal account', everyMs: HOUR_MS, run: checkAccount },
  { name: 'see whether PayPal is back', everyMs: 60_000, run: checkIfBack },
  { name: 'settle PayPal payments', everyMs: 3000, run: reconcilePayments },
  { name: 'settle PayPal refunds', everyMs: 3000, run: settleRefunds },
  { name: 'look for refunds made at PayPal', everyMs: 60_000, run: byAge(noticeRefunds) },
  { name: 'send tracking to PayPal', everyMs: 10_000, run: sendTrackers },
  { name: 'expire unpaid orders', everyMs: 60_000, run: byAge(expireOrders) },
  // The first screen goes first. A search does not wait for this pause.
  { name: 'index products', everyMs: 200, afterMs: 1000, run: (shop) => shop.search.maintain() },
  {
    name: 'fold tallies',
    everyMs: 1000,
    run: (shop, _log, stop) => foldDerived(shop.db, DERIVED, stop),
  },
  {
    name: 'index the addresses of earlier orders',
    everyMs: HOUR_MS,
    run: (shop, _log, stop) => indexAddresses(shop, stop),
  },
  {
    name: 'index earlier customers',
    everyMs: HOUR_MS,
    run: (shop, _log, stop) => indexCustomers(shop, stop),
  },
  { name: 'send e-mail', everyMs: 1000, run: sendDueMail },
  { name: 'forget old e-mail', everyMs: HOUR_MS, run: byAge(pruneOutbox) },
  { name: 'run imports', everyMs: 200, run: runImports },
  { name: 'fetch pictures', everyMs: 1000, run: fetchDuePictures },
  { name: 'remove unused pictures', everyMs: DAY_MS, run: byAge(removeUnusedPictures) },
  { name: 'back up', everyMs: 60_000, run: (shop, log) => shop.backups.backUpIfDue(log) },
];

/* eslint-enable words/no-bare-text */

export interface RunningJobs {
  /** Runs a job ahead of its time, after any run of it that is under way. */
  runNow(name: string): Promise<void>;
  /** Waits for the runs that are under way. */
  stop(): Promise<void>;
}

/** Runs each job now and then at its pace. */
export function startJobs(shop: Shop, log: FastifyBaseLogger): RunningJobs {
  const stopping = new AbortController();
  const { signal } = stopping;
  // Each job listens, some several times. Node would take more than ten for a leak.
  setMaxListeners(JOBS.length * 3, signal);
  // A pause rejects only when it is cut short by the stop.
  const pause = (ms: number): Promise<void> =>
    sleep(ms, undefined, { signal }).catch(() => undefined);

  const lastRuns = new Map<Job, Promise<void>>();
  function run(job: Job): Promise<void> {
    const next = (lastRuns.get(job) ?? Promise.resolve())
      .then(() => (signal.aborted ? undefined : job.run(shop, log, signal)))
      .catch((err: unknown) => logFailure(log, err, `Could not ${job.name}`));
    lastRuns.set(job, next);
    return next;
  }

  const loops = JOBS.map(async (job) => {
    if (job.afterMs) await pause(job.afterMs);
    while (!signal.aborted) {
      await run(job);
      await pause(job.everyMs);
    }
  });
  return {
    async runNow(name) {
      const job = JOBS.find((one) => one.name === name);
      if (!job) throw new Error(`There is no job called "${name}".`);
      await run(job);
    },
    async stop() {
      stopping.abort();
      await Promise.all([...loops, ...lastRuns.values()]);
    },
  };
}

async function forgetExpiredRows(shop: Shop): Promise<void> {
  for (const table of EXPIRING_TABLES) {
    await shop.db.write((tx) =>
      tx.deleteFrom(table).where('expires_at', '<=', shop.now()).execute(),
    );
  }
}
