import { sql, type Expression, type SqlBool } from 'kysely';
import { lockCustomer } from '@server/people/customers/customer-rows';
import type { CustomerRow } from '@server/people/customers/tables';
import { getUserRow } from '@server/people/users/accounts';
import type { UserRow } from '@server/people/users/tables';
import type { Reader, Transaction } from '@server/platform/db/database';
import { catchUpIds } from '@server/platform/db/ids/id-sequence';
import { isAmong } from '@server/platform/db/query/is-among';
import type { OrderRow } from '@server/sales/orders/tables';

/** All by which the shop's rows can point to one person. */
export interface Traces {
  /** Missing for orders that are erased on their own, as after a restore. */
  customer?: CustomerRow;
  account?: UserRow;
  orders: OrderRow[];
  orderIds: string[];
  names: string[];
  emails: string[];
}

export function tracesOf(orders: OrderRow[], customer?: CustomerRow, account?: UserRow): Traces {
  const distinct = (texts: (string | undefined)[]): string[] => [
    ...new Set(texts.filter((text): text is string => !!text)),
  ];
  return {
    customer,
    account,
    orders,
    orderIds: orders.map(({ id }) => id),
    names: distinct([customer?.name, account?.name, ...orders.map((one) => one.customer_name)]),
    emails: distinct([customer?.email, account?.email, ...orders.map((one) => one.customer_email)]),
  };
}

export async function findTraces(db: Reader, customer: CustomerRow): Promise<Traces> {
  const account = customer.user_id ? await getUserRow(db, customer.user_id) : undefined;
  const orders = db.selectFrom('orders').selectAll().where('customer_id', '=', customer.id);
  return tracesOf(await orders.orderBy('number').execute(), customer, account);
}

/** Nobody can change the orders, or place another, until the transaction ends. */
export async function lockTraces(tx: Transaction, customerId: string): Promise<Traces> {
  await tx.lock('accounts');
  const customer = await lockCustomer(tx, customerId);
  await tx
    .selectFrom('orders')
    .select('id')
    .where('customer_id', '=', customerId)
    .orderBy('id')
    .forUpdate()
    .execute();
  await catchUpIds(tx);
  return findTraces(tx, customer);
}

/**
 * The messages about their orders, and the others that went to them. Someone else may have the
 * same address, so those about another's account or order are left out.
 */
export function isTheirMail(db: Reader, traces: Traces): Expression<SqlBool> {
  const { orderIds, emails, account } = traces;
  return sql`(${isAmong(db, 'order_id', orderIds)} or (${isAmong(db, 'recipient', emails)} and case
    when order_id is null
      then not exists (select 1 from users
        where email_key = lower(recipient) and users.id <> ${account?.id ?? ''})
    else not exists (select 1 from orders
      where orders.id = order_id and lower(customer_email) = lower(recipient)) end))`;
}
