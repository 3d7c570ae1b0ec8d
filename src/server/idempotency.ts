import type { Database, Transaction } from './db/database';
import { Refusal } from './refusal';
import { digestOf } from './tokens';

const REMEMBERED_MS = 30 * 24 * 60 * 60 * 1000;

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
  const first = await claimKey(tx, request, now);
  if (first !== null) return JSON.parse(first) as Answer;

  const answer = await work();
  await replaceAnswer(tx, request, answer);
  return answer;
}

/** Sets what a repeat is answered, for work that went on after `once`. Null forgets the key. */
export async function replaceAnswer(
  tx: Transaction,
  request: Repeatable | null,
  answer: unknown,
): Promise<void> {
  if (!request) return;
  await tx
    .updateTable('idempotency_keys')
    .set({ answer: answer === null ? null : JSON.stringify(answer) })
    .where('caller', '=', request.caller)
    .where('key', '=', request.key)
    .execute();
  if (answer === null) await releaseKey(tx, request);
}

/** The latest request of each caller and key that this process is working on. */
const underWay = new Map<string, Promise<unknown>>();

/**
 * The same for work that cannot be one transaction. A twin request waits for the first, or each
 * would do a part and only one part be answered. On another server it cannot wait, so the work
 * itself must be safe to repeat.
 */
export async function onceAcrossWrites<Answer>(
  db: Database,
  request: Repeatable | null,
  now: number,
  work: () => Promise<Answer>,
): Promise<Answer> {
  if (!request) return work();
  const name = JSON.stringify([request.caller, request.key]);
  const run = (): Promise<Answer> => claimAndWork(db, request, now, work);
  const turn = underWay.get(name)?.then(run, run) ?? run();
  underWay.set(name, turn);
  try {
    return await turn;
  } finally {
    if (underWay.get(name) === turn) underWay.delete(name);
  }
}

async function claimAndWork<Answer>(
  db: Database,
  request: Repeatable,
  now: number,
  work: () => Promise<Answer>,
): Promise<Answer> {
  const first = await db.write((tx) => claimKey(tx, request, now));
  if (first !== null) return JSON.parse(first) as Answer;

  try {
    const answer = await work();
    return await db.write((tx) => once(tx, request, now, () => Promise.resolve(answer)));
  } catch (error) {
    await db.write((tx) => releaseKey(tx, request));
    throw error;
  }
}

/** Ties the key to this request, and gives its first answer if there is one yet. */
async function claimKey(tx: Transaction, request: Repeatable, now: number): Promise<string | null> {
  const { caller, key, requestDigest } = request;

  // The update changes nothing, but unlike "do nothing" it returns the row that is there.
  const claim = await tx
    .insertInto('idempotency_keys')
    .values({ caller, key, request_digest: requestDigest, expires_at: now + REMEMBERED_MS })
    .onConflict((conflict) => conflict.columns(['caller', 'key']).doUpdateSet({ key }))
    .returning(['request_digest', 'answer'])
    .executeTakeFirstOrThrow();
  if (claim.request_digest !== requestDigest) {
    throw new Refusal('idempotency_conflict', 'This Idempotency-Key was used for another request');
  }
  return claim.answer;
}

async function releaseKey(tx: Transaction, { caller, key }: Repeatable): Promise<void> {
  await tx
    .deleteFrom('idempotency_keys')
    .where('caller', '=', caller)
    .where('key', '=', key)
    .where('answer', 'is', null)
    .execute();
}
