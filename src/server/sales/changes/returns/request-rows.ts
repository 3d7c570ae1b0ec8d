import { LIMITS } from '@shared/api/rules/limits';
import { isStanding } from '@shared/api/sales/return-terms';
import type { OpenRequests, ReturnRequest } from '@shared/api/sales/returns';
import { toMoment } from '@shared/time/dates';
import type { Reader, Transaction } from '@server/platform/db/database';
import { countRows } from '@server/platform/db/query/paging';
import type { ReturnRequestRow } from './tables';

/** An order's requests for a return, oldest first. */
export async function loadRequests(db: Reader, orderId: string): Promise<ReturnRequest[]> {
  const rows = db.selectFrom('return_requests').selectAll().where('order_id', '=', orderId);
  return (await rows.orderBy('id').execute()).map((row) => ({
    _id: row.id,
    status: row.status,
    lines: JSON.parse(row.lines) as ReturnRequest['lines'],
    reason: row.reason,
    note: row.note,
    answer: row.answer,
    createdAt: toMoment(row.created_at),
  }));
}

/** The request's order must be locked. */
export async function updateRequest(
  tx: Transaction,
  id: string,
  columns: Pick<ReturnRequestRow, 'status'> & Partial<Pick<ReturnRequestRow, 'answer'>>,
): Promise<void> {
  await tx.updateTable('return_requests').set(columns).where('id', '=', id).execute();
}

/** Closes a locked order's standing request, if it asked for any of the lines that have come back. */
export async function closeRequest(
  tx: Transaction,
  orderId: string,
  lineIds: string[],
): Promise<void> {
  const standing = (await loadRequests(tx, orderId)).find(isStanding);
  if (standing?.lines.some(({ lineId }) => lineIds.includes(lineId)))
    await updateRequest(tx, standing._id, { status: 'received' });
}

/** Those that wait for an answer, oldest first. */
export async function listOpenRequests(db: Reader): Promise<OpenRequests> {
  const rows = await db
    .selectFrom('return_requests as request')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['request.id', 'order_id', 'number', 'request.created_at'])
    .where('request.status', '=', 'open')
    .orderBy('request.id')
    .limit(LIMITS.pageSize)
    .execute();
  return rows.map(({ id, order_id, number, created_at }) => ({
    _id: id,
    order: { _id: order_id, number },
    createdAt: toMoment(created_at),
  }));
}

export const countOpenRequests = (db: Reader): Promise<number> =>
  countRows(db.selectFrom('return_requests').where('status', '=', 'open'));
