import type { Expression, SqlBool } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '@shared/time/durations';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { Refusal } from '@server/platform/errors/refusal';
import { digestOf } from './tokens';

const REMEMBERED_MS = 30 * DAY_MS;
/** A key without an answer belongs to the server that works on it for this long, unless renewed. */
const LEASE_MS = 10_000;
const ASK_AGAIN_MS = 200;
/** In place of a request's digest, so that no request matches. */
const CLOSED = 'closed';

/** A request that its sender may send again. */
export interface Repeatable {
  caller: string;
  key: string;
  requestDigest: string;
}

interface Request {
  method: string;
  url: string;
  body: unknown;
  headers: { 'idempotency-key'?: string };
}

export function repeatableOf(request: Request, caller: string): Repeatable | null {
  const { method, url, body, headers } = request;
  const key = headers['idempotency-key'];
  return key ? { caller, key, requestDigest: digestOf(JSON.stringify([method, url, body])) } : null;
}

/**
 * Does the work once for a key, and gives a repeat the first answer. The key is claimed in the
 * work's own transaction: a twin request waits for it, and a refusal rolls the claim back too.
 */
export async function once<Answer>(
  tx: Transaction,
  request: Repeatable | null,
  now: number,
  work: () => Promise<Answer>,
): Promise<Answer> {
  if (!request) return work();
  const first = await claimKey(tx, request, now + REMEMBERED_MS);
  if (first.answer !== null) return JSON.parse(first.answer) as Answer;

  const answer = await work();
  await replaceAnswer(tx, request, answer);
  return answer;
}

const storeAnswer = compiledOnce((db, caller: string, key: string, answer: string | null) =>
  db
    .updateTable('idempotency_keys')
    .set({ answer })
    .where('caller', '=', caller)
    .where('key', '=', key),
);

/** Sets what a repeat is answered, for work that went on after `once`. Null forgets the key. */
export async function replaceAnswer(
  tx: Transaction,
  request: Repeatable | null,
  answer: unknown,
): Promise<void> {
  if (!request) return;
  await storeAnswer(
    tx,
    request.caller,
    request.key,
    answer === null ? null : JSON.stringify(answer),
  );
  if (answer === null) await releaseKey(tx, request);
}

/** The latest request of each caller and key that this process is working on. */
const underWay = new Map<string, Promise<unknown>>();

/**
 * The same for work that cannot be one transaction. A twin request waits for the first, on any
 * server, or each would do a part and only one part be answered. A twin does take over from a
 * server that died, so the work itself must be safe to repeat.
 */
export async function onceAcrossWrites<Answer>(
  shop: Context,
  request: Repeatable | null,
  work: () => Promise<Answer>,
): Promise<Answer> {
  if (!request) return work();
  const name = JSON.stringify([request.caller, request.key]);
  const run = (): Promise<Answer> => claimAndWork(shop, request, work);
  const turn = underWay.get(name)?.then(run, run) ?? run();
  underWay.set(name, turn);
  try {
    return await turn;
  } finally {
    if (underWay.get(name) === turn) underWay.delete(name);
  }
}

async function claimAndWork<Answer>(
  shop: Context,
  request: Repeatable,
  work: () => Promise<Answer>,
): Promise<Answer> {
  const { db, now } = shop;
  const first = await waitForKey(shop, request);
  if (first !== null) return JSON.parse(first) as Answer;

  // A renewal that fails at worst lets a twin repeat the work.
  const renew = (): unknown =>
    db.write((tx) => keepKey(tx, request, now() + LEASE_MS)).catch(() => undefined);
  const renewing = setInterval(renew, LEASE_MS / 4);
  try {
    const answer = await work();
    return await db.write(async (tx) => {
      await keepKey(tx, request, now() + REMEMBERED_MS);
      return once(tx, request, now(), () => Promise.resolve(answer));
    });
  } catch (error) {
    await db.write((tx) => releaseKey(tx, request));
    throw error;
  } finally {
    clearInterval(renewing);
  }
}

/** Gives the key's first answer, or null once the key is this server's to work on. */
async function waitForKey({ db, now }: Context, request: Repeatable): Promise<string | null> {
  for (;;) {
    const { answer, isTaken } = await db.write(async (tx) => {
      const claim = await claimKey(tx, request, 0);
      // SQLite has one server, so any lease there is that of a process that died.
      const isTaken = db.dialect === 'postgres' && claim.expires_at > now();
      if (!isTaken) await keepKey(tx, request, now() + LEASE_MS);
      return { ...claim, isTaken };
    });
    if (answer !== null || !isTaken) return answer;
    await sleep(ASK_AGAIN_MS);
  }
}

/** The update changes nothing, but unlike "do nothing" it returns the row that is there. */
const insertClaim = compiledOnce(
  (db, caller: string, key: string, request_digest: string, expires_at: number) =>
    db
      .insertInto('idempotency_keys')
      .values({ caller, key, request_digest, expires_at })
      .onConflict((conflict) => conflict.columns(['caller', 'key']).doUpdateSet({ key }))
      .returning(['request_digest', 'answer', 'expires_at']),
);

/**
 * Gives the answer that the key got. If it got none, it never will: a request that is still on its
 * way is refused when it arrives.
 */
export async function closeKey(
  tx: Transaction,
  { caller, key }: Pick<Repeatable, 'caller' | 'key'>,
  now: number,
): Promise<unknown> {
  const [claim] = await insertClaim(tx, caller, key, CLOSED, now + DAY_MS);
  return JSON.parse(claim?.answer ?? 'null');
}

/** Forgets the answers that pass a test. A repeat is then refused, and not done a second time. */
export async function closeAnswered(tx: Transaction, test: Expression<SqlBool>): Promise<void> {
  await tx
    .updateTable('idempotency_keys')
    .set({ answer: null, request_digest: CLOSED })
    .where(test)
    .execute();
}

/** Ties the key to this request, and gives it as it is stored. */
async function claimKey(
  tx: Transaction,
  { caller, key, requestDigest }: Repeatable,
  expires_at: number,
): Promise<{ answer: string | null; expires_at: number }> {
  const [claim] = await insertClaim(tx, caller, key, requestDigest, expires_at);
  if (claim?.request_digest !== requestDigest) {
    throw new Refusal(
      'idempotency_conflict',
      msg('This Idempotency-Key was used for another request'),
    );
  }
  return claim;
}

/** Sets how long a key that has no answer yet is kept. */
async function keepKey(
  tx: Transaction,
  { caller, key }: Repeatable,
  expires_at: number,
): Promise<void> {
  await tx
    .updateTable('idempotency_keys')
    .set({ expires_at })
    .where('caller', '=', caller)
    .where('key', '=', key)
    .where('answer', 'is', null)
    .execute();
}

async function releaseKey(tx: Transaction, { caller, key }: Repeatable): Promise<void> {
  await tx
    .deleteFrom('idempotency_keys')
    .where('caller', '=', caller)
    .where('key', '=', key)
    .where('answer', 'is', null)
    .execute();
}
