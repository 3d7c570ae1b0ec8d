import { sql, type SqlBool } from 'kysely';
import type { Role, User, UserListQuery, UserUpdate } from '@shared/api/people/users';
import type { OnlyLoaded } from '@shared/api/rules/fields';
import { toMoment } from '@shared/time/dates';
import { knownLanguage } from '@shared/words/languages';
import { msg, type Phrase } from '@shared/words/phrase';
import { findCustomerIds, findCustomerOfAccount } from '@server/people/customers/buyers';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { countList, type CountedList } from '@server/platform/db/derived/tallies/counted-lists';
import { searchRows } from '@server/platform/db/derived/text/search-rows';
import { termsOf } from '@server/platform/db/derived/text/text-search';
import { byStartOf, byText, fetchPage, type Page } from '@server/platform/db/query/paging';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { logActivity } from '@server/store/activity/activity-log';
import { ensureFitsCurrency } from '@server/store/settings/currency';
import { readSettings } from '@server/store/settings/stored-settings';
import {
  changeAccount,
  createAccount,
  deleteAccount,
  findUserByEmail,
  getUserRow,
} from './accounts';
import { hashPassword } from './passwords/passwords';
import { isEmailProven } from './resets/email-proof';
import { discountLimitOf, shownLimitOf, withNewLimits } from './staff-limits';
import { isInvited, readExpiries } from './invitation-codes';
import type { UserRow } from './tables';

export const USER_LIST: CountedList = { name: 'users', table: 'users', kind: 'role' };

const SORT_KEYS = {
  createdAt: byText('id'),
  name: byStartOf('search_text'),
  email: byText('email_key'),
};

function toUser(row: UserRow, invitedUntil?: number): User {
  return {
    _id: row.id,
    name: row.name,
    email: row.email,
    role: row.role,
    isAdmin: row.role === 'admin',
    language: knownLanguage(row.language),
    refundLimit: shownLimitOf(row),
    discountLimit: row.role === 'staff' ? discountLimitOf(row) : undefined,
    isSample: row.is_sample === 1,
    isInvited: isInvited(row),
    invitedUntil: invitedUntil === undefined ? undefined : toMoment(invitedUntil),
    createdAt: toMoment(row.created_at),
  };
}

export async function viewUser(db: Reader, row: UserRow, now: number): Promise<User> {
  const user = toUser(row, (await readExpiries(db, [row], now)).get(row.id));
  return row.role === 'customer' ? { ...user, isEmailProven: await isEmailProven(db, row) } : user;
}

export async function listUsers(shop: Context, list: UserListQuery): Promise<Page<User>> {
  const { read } = shop.db;
  const { query, isAdmin } = list;
  const hasRole = (column: string) =>
    isAdmin === undefined
      ? sql<SqlBool>`1 = 1`
      : sql<SqlBool>`${sql.ref(column)} ${sql.raw(isAdmin ? '=' : '<>')} 'admin'`;
  const total = await countList(read, USER_LIST, hasRole('kind'));
  const inRole = { condition: hasRole('role'), total, isFew: isAdmin };
  const matches = query
    ? await searchRows(read, 'users', termsOf(query), isAdmin === undefined ? undefined : inRole)
    : inRole;

  const users = read.selectFrom('users').selectAll().where(matches.condition);
  const sorting = { key: SORT_KEYS[list.sort], order: list.order, idColumn: 'id' };
  const page = await fetchPage(users, sorting, list, matches);
  const expiries = await readExpiries(read, page.items, shop.now());
  const customerIds = await findCustomerIds(
    read,
    page.items.map(({ id }) => id),
  );
  const items = page.items.map((row) => ({
    ...toUser(row, expiries.get(row.id)),
    customerId: customerIds.get(row.id),
  }));
  return { ...page, items };
}

export async function getUser(shop: Context, id: string): Promise<User> {
  return viewUser(shop.db.read, await getUserRow(shop.db.read, id), shop.now());
}

export function updateUser(
  shop: Context,
  id: string,
  update: UserUpdate,
  author: Author,
): Promise<User> {
  return shop.db.write(async (tx) => {
    await tx.lock('accounts');
    const before = await getUserRow(tx, id);
    ensureAsLoaded(msg('the account of {name}', { name: before.name }), toUser(before), update);
    const role = roleAfter(update, before.role);
    const { name, email, language, refundLimit, discountLimit } = update;
    const { currency } = await readSettings(tx);
    ensureFitsCurrency(msg('The refund limit'), refundLimit ?? 0, currency);
    ensureFitsCurrency(msg('The discount limit'), discountLimit ?? 0, currency);
    const user = await changeAccount(tx, id, {
      name,
      email,
      role,
      language,
      refundLimit,
      discountLimit,
    });
    const summary = describeUpdate(before, user, currency);
    const customerId = await customerIdOf(tx, id);
    await logActivity(tx, { area: 'users', summary, customerId }, { author, at: shop.now() });
    if (user.role !== 'customer' || before.role !== 'customer') await tx.announce('users');
    return viewUser(tx, user, shop.now());
  });
}

const customerIdOf = async (db: Reader, id: string): Promise<string | undefined> =>
  (await findCustomerOfAccount(db, id))?.id;

export const ROLE_WORDS: Record<Role, Phrase> = {
  customer: msg('customer|role'),
  staff: msg('staff|role'),
  admin: msg('admin|role'),
};

function describeUpdate(before: UserRow, after: UserRow, currency: string): Phrase {
  const { name, role } = after;
  const change =
    role === before.role
      ? msg('Edited the account of {name}', { name })
      : msg('Changed {name} from {from} to {to}', {
          name,
          from: ROLE_WORDS[before.role],
          to: ROLE_WORDS[role],
        });
  return withNewLimits(change, before, after, currency);
}

export function deleteUser(
  shop: Context,
  id: string,
  shown: OnlyLoaded,
  author: Author,
): Promise<void> {
  return shop.db.write(async (tx) => {
    const customerId = await customerIdOf(tx, id);
    const user = await deleteAccount(tx, id);
    ensureAsLoaded(msg('the account of {name}', { name: user.name }), toUser(user), shown);
    const { name } = user;
    const summary = isInvited(user)
      ? msg('Withdrew the invitation of {name}', { name })
      : msg('Deleted the account of {name}', { name });
    if (user.role !== 'customer') await tx.announce('users');
    await logActivity(tx, { area: 'users', summary, customerId }, { author, at: shop.now() });
  });
}

/** A client that read a user and sends it all back changes one of the two fields, not both. */
function roleAfter({ role, isAdmin }: UserUpdate, current: Role): Role {
  if (role && role !== current) return role;
  if (isAdmin === undefined || isAdmin === (current === 'admin')) return current;
  return isAdmin ? 'admin' : 'customer';
}

/** For whoever has the shop's files: makes the address an admin with this password. */
export async function grantAdmin(
  shop: Context,
  email: string,
  password: string,
): Promise<'created' | 'promoted' | 'reset'> {
  const fields = {
    role: 'admin',
    passwordHash: await hashPassword(password),
  } as const;
  return shop.db.write(async (tx) => {
    await tx.lock('accounts');
    // The owner may have locked themselves out by guessing.
    await tx.deleteFrom('throttles').execute();
    const user = await findUserByEmail(tx, email);
    if (!user) {
      await createAccount(tx, { ...fields, email, name: email.replace(/@.*/, '') }, shop.now());
      return 'created';
    }
    await changeAccount(tx, user.id, fields);
    await tx.announce('users');
    return user.role === 'admin' ? 'reset' : 'promoted';
  });
}
