import type { UserInfo } from '@shared/api/people/users';
import { DAY_MS } from '@shared/time/durations';
import { knownLanguage } from '@shared/words/languages';
import type { Account, Identity } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { digestOf, newToken } from '@server/platform/requests/tokens';
import { shownLimitOf } from './staff-limits';

const SESSION_MS = 90 * DAY_MS;

const selectSession = compiledOnce((db, digest: string, now: number) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select([
      'id',
      'name',
      'email',
      'role',
      'refund_limit',
      'language',
      'signed_in_at as signedInAt',
    ])
    .where('token_digest', '=', digest)
    .where('expires_at', '>', now),
);

export async function findAccount(shop: Context, token: string): Promise<Account | null> {
  const [row] = await selectSession(shop.db.read, digestOf(token), shop.now());
  return row ? { ...row, token } : null;
}

export function toUserInfo(user: Identity, token: string): UserInfo {
  const { id, name, email, role } = user;
  const refundLimit = shownLimitOf(user);
  const language = knownLanguage(user.language);
  return { _id: id, name, email, role, isAdmin: role === 'admin', language, refundLimit, token };
}

export async function openSession(
  tx: Transaction,
  user: Identity,
  signedInAt: number,
): Promise<UserInfo> {
  const token = newToken();
  await tx
    .insertInto('sessions')
    .values({
      token_digest: digestOf(token),
      user_id: user.id,
      signed_in_at: signedInAt,
      expires_at: signedInAt + SESSION_MS,
    })
    .execute();
  return toUserInfo(user, token);
}

export async function endSession(shop: Context, tokenDigest: string): Promise<void> {
  await shop.db.write((tx) =>
    tx.deleteFrom('sessions').where('token_digest', '=', tokenDigest).execute(),
  );
}

export const signOut = (shop: Context, { token }: Account): Promise<void> =>
  endSession(shop, digestOf(token));
