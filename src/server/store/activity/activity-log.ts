import type { z } from 'zod';
import type { Role } from '@shared/api/people/users';
import { ACTIVITY_AREAS } from '@shared/api/store/activity';
import type { activitySchema, ActivityArea, ActivityListQuery } from '@shared/api/store/activity';
import { toMoment } from '@shared/time/dates';
import { LANGUAGES } from '@shared/words/languages';
import { fromStoredWords, toStoredWords, type Words } from '@shared/words/phrase';
import { sayIn } from '@shared/words/say';
import type { Reader, Transaction } from '@server/platform/db/database';
import { countList, type CountedList } from '@server/platform/db/derived/tallies/counted-lists';
import { searchRows } from '@server/platform/db/derived/text/search-rows';
import { fold, termsOf } from '@server/platform/db/derived/text/text-search';
import { newId } from '@server/platform/db/ids/ids';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { isOneOf } from '@server/platform/db/query/is-one-of';
import { byText, fetchPage, unindexed, type Page } from '@server/platform/db/query/paging';
import { toFlag, type Tables } from '@server/platform/db/tables';
import {
  stampColumns,
  wordAuthor,
  type Author,
  type Stamp,
} from '@server/platform/requests/author';

export const ACTIVITY_LIST: CountedList = { name: 'activity', table: 'activity', kind: 'area' };

const STAFF_AREAS: ActivityArea[] = ['orders', 'products', 'customers'];

type ActivityRow = Tables['activity'];
type Rewritten = 'summary' | 'search_text' | 'order_id' | 'is_undoable';

interface Entry {
  area: ActivityArea;
  /** What was done, without who or when: "Marked order 1001 delivered". */
  summary: Words;
  orderId?: string;
  customerId?: string;
  isUndoable?: boolean;
}

const writeEntry = compiledOnce(
  (db, fixed: Omit<ActivityRow, Rewritten>, rewritten: Pick<ActivityRow, Rewritten>) =>
    db
      .insertInto('activity')
      .values({ ...fixed, ...rewritten })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(rewritten)),
);

export function wordedColumns(
  author: Author,
  summary: Words,
): Pick<ActivityRow, 'summary' | 'search_text'> {
  // Each reader searches for the words that they see.
  const sentences = LANGUAGES.map((language) => sayIn({ language, country: null }, summary));
  return { summary: toStoredWords(summary), search_text: fold(author.name, ...new Set(sentences)) };
}

/** A step has one entry. Work done in several transactions rewrites it in each, so it stays true. */
export async function logActivity(tx: Transaction, entry: Entry, stamp: Stamp): Promise<void> {
  const { area, orderId = null, customerId = null, isUndoable = false } = entry;
  const columns = {
    ...wordedColumns(stamp.author, entry.summary),
    order_id: orderId,
    is_undoable: toFlag(isUndoable),
  };
  const fixed = { id: stamp.stepId ?? newId(), area, customer_id: customerId };
  await writeEntry(tx, { ...fixed, ...stampColumns(stamp) }, columns);
  await tx.announce('activity');
}

export async function listActivity(
  db: Reader,
  role: Role,
  list: ActivityListQuery,
): Promise<Page<z.input<typeof activitySchema>>> {
  const open = role === 'admin' ? ACTIVITY_AREAS : STAFF_AREAS;
  const areas = open.filter((area) => area === (list.area ?? area));
  const isInAreas = isOneOf('area', areas);
  const inAreas = {
    // The index by area would give several areas out of order.
    condition: areas.length > 1 ? unindexed(isInAreas) : isInAreas,
    total: await countList(db, ACTIVITY_LIST, isOneOf('kind', areas)),
  };
  const filter = areas.length < ACTIVITY_AREAS.length ? inAreas : undefined;
  const matches = list.query
    ? await searchRows(db, 'activity', termsOf(list.query), filter)
    : inAreas;

  const entries = db.selectFrom('activity').selectAll().where(matches.condition);
  const page = await fetchPage(
    entries,
    { key: byText('id'), order: 'desc', idColumn: 'id' },
    list,
    matches,
  );
  const items = page.items.map((row) => ({
    _id: row.id,
    area: row.area,
    summary: fromStoredWords(row.summary),
    orderId: row.order_id,
    canUndo: row.is_undoable === 1,
    authorName: wordAuthor(row),
    createdAt: toMoment(row.created_at),
  }));
  return { ...page, items };
}
