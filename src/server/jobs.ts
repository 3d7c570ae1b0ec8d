import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { pruneOutbox } from './mail/manage-outbox';
import { sendDueMail } from './mail/send-due-mail';
import { reconcilePayments } from './payments/paypal/reconcile';
import { expireOrders } from './refunds/expire-orders';
import { settleRefunds } from './refunds/paypal/send-refund';
import type { Shop } from './shop';

interface Job {
  name: string;
  everyMs: number;
  run(shop: Shop, log: FastifyBaseLogger): Promise<void>;
}

const EXPIRING_TABLES = [
  'sessions',
  'password_failures',
  'reset_codes',
  'idempotency_keys',
  'pay_links',
  'pairing_codes',
] as const;

const JOBS: Job[] = [
  { name: 'forget expired rows', everyMs: 3_600_000, run: forgetExpiredRows },
  { name: 'settle PayPal payments', everyMs: 3000, run: reconcilePayments },
  { name: 'settle PayPal refunds', everyMs: 3000, run: settleRefunds },
  { name: 'expire unpaid orders', everyMs: 60_000, run: expireOrders },
  { name: 'send e-mail', everyMs: 1000, run: sendDueMail },
  { name: 'forget old e-mail', everyMs: 3_600_000, run: pruneOutbox },
];

/** Runs each job now and then at its pace. Gives the function that stops them and waits. */
export function startJobs(shop: Shop, log: FastifyBaseLogger): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops = JOBS.map(async (job) => {
    while (!signal.aborted) {
      await job.run(shop, log).catch((err: unknown) => log.error({ err }, `Could not ${job.name}`));
      // The pause rejects only when it is cut short by the stop.
      await sleep(job.everyMs, undefined, { signal }).catch(() => undefined);
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}

async function forgetExpiredRows(shop: Shop): Promise<void> {
  for (const table of EXPIRING_TABLES) {
    await shop.db.write((tx) =>
      tx.deleteFrom(table).where('expires_at', '<=', shop.now()).execute(),
    );
  }
}
