import type { Activity, ActivityArea, ActivityListQuery } from '@shared/schemas/activity';
import type { Role } from '@shared/schemas/users';
import { stampColumns, type Stamp } from '../author';
import type { Reader, Transaction } from '../db/database';
import { newId } from '../db/ids';
import { byText, fetchPage, type Page } from '../db/paging';
import { toFlag } from '../db/tables';
import { fold, hasEveryWord } from '../db/text-search';

const STAFF_AREAS: ActivityArea[] = ['orders', 'products'];

interface Entry {
  area: ActivityArea;
  /** What was done, without who or when: "Marked order 1001 delivered". */
  summary: string;
  orderId?: string;
  isUndoable?: boolean;
}

/** A step has one entry. Work done in several transactions rewrites it in each, so it stays true. */
export async function logActivity(tx: Transaction, entry: Entry, stamp: Stamp): Promise<void> {
  const { area, summary, orderId = null, isUndoable = false } = entry;
  const search_text = fold(stamp.author.name, summary);
  const columns = { summary, search_text, order_id: orderId, is_undoable: toFlag(isUndoable) };
  await tx
    .insertInto('activity')
    .values({ id: stamp.stepId ?? newId(), area, ...columns, ...stampColumns(stamp) })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
  await tx.announce('activity');
}

export async function listActivity(
  db: Reader,
  role: Role,
  list: ActivityListQuery,
): Promise<Page<Activity>> {
  let entries = db.selectFrom('activity').selectAll();
  if (list.query) entries = entries.where(hasEveryWord('search_text', list.query));
  if (list.area) entries = entries.where('area', '=', list.area);
  if (role !== 'admin') entries = entries.where('area', 'in', STAFF_AREAS);

  const page = await fetchPage(entries, { key: byText('id'), order: 'desc', idColumn: 'id' }, list);
  const items = page.items.map((row) => ({
    _id: row.id,
    area: row.area,
    summary: row.summary,
    orderId: row.order_id,
    canUndo: row.is_undoable === 1,
    authorName: row.author_name,
    createdAt: new Date(row.created_at).toISOString(),
  }));
  return { ...page, items };
}
