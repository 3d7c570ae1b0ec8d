import type { AddedStaff, Invitation, NewStaff } from '@shared/api/people/staff';
import { LIMITS } from '@shared/api/rules/limits';
import { invitationLinkPath } from '@shared/text/links';
import { toMoment } from '@shared/time/dates';
import { DAY_MS } from '@shared/time/durations';
import { msg, type Phrase } from '@shared/words/phrase';
import { withNewLimits } from '@server/people/users/staff-limits';
import type { ListeningContext } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author } from '@server/platform/requests/author';
import { logActivity } from '@server/store/activity/activity-log';
import { queueMail } from '@server/store/outbox/queue-mail';
import { ensureFitsCurrency } from '@server/store/settings/currency';
import { networkUrls } from '@server/store/settings/shop-address';
import { readSettings } from '@server/store/settings/stored-settings';
import { changeAccount, createAccount, findUserByEmail, getUserRow } from '../accounts';
import { ROLE_WORDS, viewUser } from '../manage-users';
import type { HashingContext } from '../passwords/hashing';
import type { UserRow } from '../tables';
import { endCodes, isInvited, issueCode } from '../invitation-codes';

export async function addStaff(
  shop: HashingContext & ListeningContext,
  { password, replacesCustomer, ...fields }: NewStaff,
  author: Author,
  address: string,
): Promise<AddedStaff> {
  const passwordHash = password ? await shop.hashing.hash(password, address) : null;
  return shop.db.write(async (tx) => {
    const at = shop.now();
    const { currency } = await readSettings(tx);
    ensureFitsCurrency(msg('The refund limit'), fields.refundLimit, currency);
    ensureFitsCurrency(msg('The discount limit'), fields.discountLimit, currency);
    await tx.lock('accounts');
    const holder = await findUserByEmail(tx, fields.email);
    const isCustomer = holder?.role === 'customer' && !holder.is_sample;
    // Anyone can sign up with any address, so whoever did must not keep their way in.
    const user =
      isCustomer && holder.id === replacesCustomer
        ? await changeAccount(tx, holder.id, { ...fields, passwordHash })
        : await createAccount(tx, { ...fields, passwordHash }, at);
    const invitation = password ? null : await invite(shop, tx, user);
    await logActivity(tx, { area: 'users', summary: describeNew(user, currency) }, { author, at });
    await tx.announce('users');
    return { user: await viewUser(tx, user, at), invitation };
  });
}

/** The earlier link stops working. */
export function inviteAgain(
  shop: ListeningContext,
  id: string,
  author: Author,
): Promise<Invitation> {
  return shop.db.write(async (tx) => {
    await tx.lock('accounts');
    const user = await getUserRow(tx, id);
    const { name } = user;
    if (!isInvited(user)) {
      throw new Refusal('not_invited', msg('{name} is not waiting for an invitation', { name }));
    }
    await endCodes(tx, id);
    const summary = msg('Invited {name} again', { name });
    await logActivity(tx, { area: 'users', summary }, { author, at: shop.now() });
    await tx.announce('users');
    return invite(shop, tx, user);
  });
}

async function invite(shop: ListeningContext, tx: Transaction, user: UserRow): Promise<Invitation> {
  const at = shop.now();
  const expiresAt = at + LIMITS.invitationDays * DAY_MS;
  const code = await issueCode(tx, user.id, expiresAt);
  await queueMail(tx, [{ id: newId(), kind: 'invitation', recipient: user.email, due_at: at }], at);

  const { publicUrl, mail } = await readSettings(tx);
  // A password is taken only over TLS.
  const address = publicUrl || networkUrls(shop, 'https')[0];
  const url = address ? address + invitationLinkPath(code) : null;
  return { code, url, expiresAt: toMoment(expiresAt), isMailed: mail !== null };
}

function describeNew(user: UserRow, currency: string): Phrase {
  const { name } = user;
  const role = ROLE_WORDS[user.role];
  const change = isInvited(user)
    ? msg('Invited {name} as {role}', { name, role })
    : msg('Added {name} as {role}', { name, role });
  return withNewLimits(change, { refund_limit: 0, discount_limit: 0 }, user, currency);
}
