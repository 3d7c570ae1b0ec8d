import { sql } from 'kysely';
import type { Customer } from '@shared/api/people/customers';
import { toMajor } from '@shared/money/money';
import { toMoment } from '@shared/time/dates';
import { fieldsOf, lastAddressOf } from '@server/people/customers/customer-rows';
import type { CustomerRow } from '@server/people/customers/tables';
import type { Reader } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { notFound } from '@server/platform/errors/refusal';

type Figures = Pick<Customer, 'orderCount' | 'lastOrderAt' | 'totalSpent' | 'balance'>;

/** With what their orders come to. Money of PayPal's sandbox is not counted as spent. */
export async function viewCustomers(db: Reader, rows: CustomerRow[]): Promise<Customer[]> {
  const figuresOf = await loadFigures(db, rows);
  const userIds = rows.flatMap((row) => row.user_id ?? []);
  const accounts = await db
    .selectFrom('users')
    .leftJoin('email_proofs', 'user_id', 'id')
    .select(['id', 'email', 'users.email_key as key', 'email_proofs.email_key as proven'])
    .where(isAmong(db, 'id', userIds))
    .execute();
  const accountsById = new Map(
    accounts.map(({ id, email, key, proven }) => [
      id,
      { _id: id, email, isEmailProven: proven === key },
    ]),
  );
  return rows.map((row) => ({
    _id: row.id,
    ...fieldsOf(row),
    lastAddress: lastAddressOf(row),
    account: accountsById.get(row.user_id ?? '') ?? null,
    isSample: row.is_sample === 1,
    createdAt: toMoment(row.created_at),
    ...figuresOf(row.id),
  }));
}

export async function viewCustomer(db: Reader, row: CustomerRow): Promise<Customer> {
  const [customer] = await viewCustomers(db, [row]);
  if (!customer) throw notFound('customer');
  return customer;
}

async function loadFigures(db: Reader, rows: CustomerRow[]): Promise<(id: string) => Figures> {
  const ids = rows.map(({ id }) => id);
  const paid = sql`case when is_test = 0 then
    (select sum(amount) from money_entries where order_id = orders.id) end`;
  const sums = await db
    .selectFrom('orders')
    .select([
      'customer_id',
      sql<string>`max(currency)`.as('currency'),
      sql<number>`count(*)`.as('count'),
      sql<number>`max(created_at)`.as('last'),
      sql<number>`cast(coalesce(sum(${paid}), 0) as bigint)`.as('spent'),
      sql<number>`cast(sum(balance) as bigint)`.as('balance'),
    ])
    .where(isAmong(db, 'customer_id', ids))
    .groupBy('customer_id')
    .execute();
  const byCustomer = new Map(sums.map((sum) => [sum.customer_id, sum]));
  return (id) => {
    const sum = byCustomer.get(id);
    if (!sum) return { orderCount: 0, lastOrderAt: null, totalSpent: 0, balance: 0 };
    return {
      orderCount: sum.count,
      lastOrderAt: toMoment(sum.last),
      totalSpent: toMajor(sum.spent, sum.currency),
      balance: toMajor(sum.balance, sum.currency),
    };
  };
}
