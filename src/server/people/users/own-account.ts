import type { ProfileUpdate, SignUp, UserInfo } from '@shared/api/people/users';
import { emailKey } from '@shared/text/email-key';
import { MINUTE_MS } from '@shared/time/durations';
import { msg } from '@shared/words/phrase';
import type { Account } from '@server/platform/access/callers';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import { changeAccount, createAccount, getUserRow } from './accounts';
import type { HashingContext } from './passwords/hashing';
import { withPassword, type PasswordAttempt } from './passwords/password-check';
import { openSession, toUserInfo } from './sessions';

/** For this long after giving the password, it or the e-mail address can change without giving it again. */
const FRESH_SESSION_MS = 15 * MINUTE_MS;

export async function signUp(
  shop: HashingContext,
  { name, email, password }: SignUp,
  address: string,
): Promise<UserInfo> {
  const passwordHash = await shop.hashing.hash(password, address);
  return shop.db.write(async (tx) => {
    const now = shop.now();
    const user = await createAccount(tx, { name, email, passwordHash, role: 'customer' }, now);
    return openSession(tx, user, now);
  });
}

export async function signIn(shop: HashingContext, attempt: PasswordAttempt): Promise<UserInfo> {
  const session = await withPassword(shop, attempt, (tx, user) =>
    openSession(tx, user, shop.now()),
  );
  if (!session) throw new Refusal('wrong_credentials', msg('Invalid email or password'));
  return session;
}

export async function updateProfile(
  shop: HashingContext,
  account: Account,
  update: ProfileUpdate,
  address: string,
): Promise<UserInfo> {
  const { name, email, language, password, currentPassword } = update;
  const changesSignIn = password || emailKey(email ?? account.email) !== emailKey(account.email);
  if (changesSignIn && !currentPassword && shop.now() - account.signedInAt > FRESH_SESSION_MS) {
    throw new Refusal(
      'password_required',
      msg('Enter your current password to change your profile'),
    );
  }
  const passwordHash = password && (await shop.hashing.hash(password, address));

  async function save(tx: Transaction, signedInAt: number): Promise<UserInfo> {
    await tx.lock('accounts');
    ensureAsLoaded(msg('your profile'), toUserInfo(await getUserRow(tx, account.id), ''), update);
    const user = await changeAccount(tx, account.id, { name, email, language, passwordHash });
    return passwordHash ? openSession(tx, user, signedInAt) : toUserInfo(user, account.token);
  }

  // Without proof the new session is no fresher than the old, or one could be kept fresh for ever.
  if (!currentPassword) return shop.db.write((tx) => save(tx, account.signedInAt));

  const attempt = { email: account.email, password: currentPassword, address };
  const saved = await withPassword(shop, attempt, (tx) => save(tx, shop.now()));
  if (!saved) throw new Refusal('wrong_password', msg('That is not your current password'));
  return saved;
}
