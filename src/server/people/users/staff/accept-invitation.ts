import type { Acceptance } from '@shared/api/people/staff';
import type { UserInfo } from '@shared/api/people/users';
import { msg } from '@shared/words/phrase';
import type { ProveEmail } from '@server/people/users/resets/email-proof';
import { Refusal } from '@server/platform/errors/refusal';
import { logActivity } from '@server/store/activity/activity-log';
import { changeAccount } from '../accounts';
import type { HashingContext } from '../passwords/hashing';
import { openSession } from '../sessions';
import { endCodes, findInvited } from '../invitation-codes';

const wrongCode = (): Refusal =>
  new Refusal(
    'wrong_code',
    msg('This invitation is wrong, used or too old. Ask an admin for a new one.'),
  );

/** Sets the password, which spends the invitation, and signs its owner in. */
export async function acceptInvitation(
  shop: HashingContext,
  { code, password }: Acceptance,
  address: string,
  exposure: Refusal | null,
  prove: ProveEmail,
): Promise<UserInfo> {
  const invited = await findInvited(shop.db.read, code, shop.now());
  if (exposure) {
    // Whoever read the code on its way could use it over TLS.
    if (invited) await shop.db.write((tx) => endCodes(tx, invited.id));
    throw new Refusal(
      exposure.code,
      msg('{refusal} Then ask for a new code.', { refusal: exposure.words }),
    );
  }
  if (!invited) throw wrongCode();
  const passwordHash = await shop.hashing.hash(password, address);

  return shop.db.write(async (tx) => {
    const at = shop.now();
    // Hashing takes a while, in which the code may have been used.
    await tx.lock('accounts');
    if (!(await findInvited(tx, code, at))) throw wrongCode();
    const user = await changeAccount(tx, invited.id, { passwordHash });
    await prove(tx, user, at);
    await logActivity(
      tx,
      { area: 'users', summary: msg('Accepted their invitation') },
      { author: user, at },
    );
    await tx.announce('users');
    return openSession(tx, user, at);
  });
}
