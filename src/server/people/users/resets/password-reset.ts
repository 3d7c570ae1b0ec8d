import type { PasswordReset } from '@shared/api/people/recovery';
import { emailKey } from '@shared/text/email-key';
import type { Language } from '@shared/words/languages';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import { Refusal } from '@server/platform/errors/refusal';
import { logActivity } from '@server/store/activity/activity-log';
import { queuePasswordReset } from '@server/store/outbox/queue-mail';
import { readSettings } from '@server/store/settings/stored-settings';
import { allowancesOf, countAttempt, ensureAttemptsLeft } from '@server/store/throttles/allowances';
import { changeAccount, findUserByEmail } from '../accounts';
import { isInvited } from '../invitation-codes';
import type { HashingContext } from '../passwords/hashing';
import { forgiveWrongPasswords } from '../passwords/password-check';
import type { UserRow } from '../tables';
import type { ProveEmail } from './email-proof';
import { findCodeOwner } from './reset-codes';

const wrongCode = (): Refusal =>
  new Refusal(
    'wrong_code',
    msg('That code is wrong, used or too old. Check it, or ask for a new one.'),
  );

/** Sends a code if the address has an account. The caller is answered alike either way. */
export async function requestPasswordReset(
  shop: Context,
  { email, language }: { email: string; language: Language },
  address: string,
): Promise<void> {
  const { mail, signInAttempts } = await readSettings(shop.db.read);
  if (!mail) {
    throw new Refusal('mail_not_set_up', msg('This shop sends no e-mail. Please ask its staff.'));
  }
  const allowances = allowancesOf('codeRequests', [
    [`codes-for:${emailKey(email)}`, 3],
    [`codes-from:${address}`, signInAttempts * 3],
  ]);
  await shop.db.write(async (tx) => {
    await tx.lock('accounts');
    await ensureAttemptsLeft(tx, allowances, shop.now());
    await countAttempt(tx, allowances, shop.now());
    const user = await findUserByEmail(tx, email);
    // A reset would let in someone whose invitation has run out.
    if (!user || user.is_sample || isInvited(user)) return;
    const to = { recipient: user.email, language: user.language ?? language };
    await queuePasswordReset(tx, to, shop.now());
  });
}

/** Sets the password, which ends the account's sessions and spends all of its codes. */
export async function resetPassword(
  shop: HashingContext,
  reset: PasswordReset,
  address: string,
  exposure: Refusal | null,
  prove: ProveEmail,
): Promise<void> {
  const owner = await checkGuess(shop, reset, address);
  if (exposure && owner) {
    // Whoever read the code on its way could use it over TLS.
    await shop.db.write((tx) =>
      tx.deleteFrom('reset_codes').where('user_id', '=', owner.id).execute(),
    );
  }
  if (exposure) {
    throw new Refusal(
      exposure.code,
      msg('{refusal} Then ask for a new code.', { refusal: exposure.words }),
    );
  }
  if (!owner) throw wrongCode();
  const passwordHash = await shop.hashing.hash(reset.password, address);

  await shop.db.write(async (tx) => {
    const at = shop.now();
    // Hashing takes a while, in which the code may have been used.
    await tx.lock('accounts');
    const user = await findCodeOwner(tx, reset, at);
    if (!user) throw wrongCode();
    await prove(tx, await changeAccount(tx, user.id, { passwordHash }), at);
    await forgiveWrongPasswords(tx, reset.email, address);
    if (user.role !== 'customer') {
      const entry = { area: 'users', summary: msg('Reset their password by e-mail') } as const;
      await logActivity(tx, entry, { author: user, at });
    }
  });
}

/** The code's owner, if it is right. A wrong one is counted. */
async function checkGuess(
  shop: Context,
  reset: PasswordReset,
  address: string,
): Promise<UserRow | undefined> {
  const { signInAttempts } = await readSettings(shop.db.read);
  const email = emailKey(reset.email);
  // As for passwords, a stranger's guesses should not readily lock an owner out.
  const allowances = allowancesOf('wrongCodes', [
    [`guesses-for:${email} from:${address}`, 5],
    [`guesses-for:${email}`, 50],
    [`guesses-from:${address}`, signInAttempts * 10],
  ]);
  return shop.db.write(async (tx) => {
    await tx.lock('accounts');
    await ensureAttemptsLeft(tx, allowances, shop.now());
    const owner = await findCodeOwner(tx, reset, shop.now());
    if (!owner) await countAttempt(tx, allowances, shop.now());
    return owner;
  });
}
