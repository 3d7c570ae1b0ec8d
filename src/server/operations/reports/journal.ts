import { sql } from 'kysely';
import type { DayRange } from '@shared/api/operations/reports';
import { groupBy } from '@shared/lists/group-by';
import type { Reader } from '@server/platform/db/database';
import { CHUNK_SIZE } from '@server/platform/db/query/in-chunks';
import { letOthersIn } from '@server/platform/turns/let-others-in';
import { postedEntries, type PostedEntry } from '@server/sales/books/posted-entries';
import type { MoneyEntryRow, PostingRow } from '@server/sales/books/tables';
import type { WithCountries } from '@server/sales/orders/address';
import type { OrderRow } from '@server/sales/orders/tables';

/** Those days, as far as they were written by `until`. */
export type JournalScope = DayRange & { until: number };

/** A posting, a move of money, or both, which then have the same id. */
type Move = Pick<PostingRow, 'id' | 'order_id' | 'day' | 'created_at'>;

export type TaxedEntry = Pick<PostedEntry, 'line_kind' | 'tax_rate' | 'net' | 'tax'>;

export interface JournalEntry extends Move {
  order?: Pick<OrderRow, 'number' | 'channel'> & WithCountries;
  /** None for a deposit or a settlement. */
  posted: (TaxedEntry & Pick<PostedEntry, 'kind' | 'cause'>)[];
  /** How much more the order owes of what counts as sold. Null if it has no share on account. */
  onAccount: number | null;
  /** None for a free order, or for what is put on account. */
  money: Pick<MoneyEntryRow, 'kind' | 'method' | 'amount' | 'fee' | 'device' | 'reference'>[];
}

/** Those days as they stand now. A clock that was ahead may have written later times than this one. */
export async function scopeOf(db: Reader, range: DayRange, now: number): Promise<JournalScope> {
  let until = now;
  for (const table of ['postings', 'money_entries'] as const) {
    const latest = await db
      .selectFrom(table)
      .select(({ fn }) => fn.max<number | null>('created_at').as('at'))
      .where('day', '>=', range.from)
      .where('day', '<=', range.to)
      .executeTakeFirstOrThrow();
    until = Math.max(until, latest.at ?? now);
  }
  return { ...range, until };
}

/** Every move with what it sold and what it paid, oldest first, a chunk at a time. */
export async function* readJournal(
  db: Reader,
  scope: JournalScope,
): AsyncGenerator<JournalEntry[]> {
  for await (const moves of chunksOf(db, scope)) {
    const [ids, orderIds] = [moves.map(({ id }) => id), moves.map(({ order_id }) => order_id)];
    const orders = await db
      .selectFrom('orders')
      .select(['id', 'number', 'channel', 'shipping_address', 'former_countries'])
      .where('id', 'in', orderIds)
      .execute();
    const posted = await db
      .selectFrom(postedEntries)
      .select(['posting_id', 'kind', 'cause', 'line_kind', 'tax_rate', 'net', 'tax'])
      .where('posting_id', 'in', ids)
      .execute();
    const shares = await db
      .selectFrom('posting_shares')
      .select(['posting_id', 'total'])
      .where('posting_id', 'in', ids)
      .where('method', '=', 'account')
      .execute();
    const money = await db
      .selectFrom('money_entries as money')
      .leftJoin('refunds', 'refunds.id', 'move_id')
      .select(['move_id', 'kind', 'method', 'money.amount', 'money.fee', 'money.device'])
      .select(({ fn }) => fn.coalesce('money.reference', 'refunds.reference').as('reference'))
      .where('money.order_id', 'in', orderIds)
      .orderBy('money.id')
      .execute();

    const orderBy = new Map(orders.map((order) => [order.id, order]));
    const postedBy = groupBy(posted, ({ posting_id }) => posting_id);
    const accountBy = new Map(shares.map(({ posting_id, total }) => [posting_id, total]));
    const moneyBy = groupBy(money, ({ move_id }) => move_id);
    yield moves.map((move) => ({
      ...move,
      order: orderBy.get(move.order_id),
      posted: postedBy.get(move.id) ?? [],
      onAccount: accountBy.get(move.id) ?? null,
      money: moneyBy.get(move.id) ?? [],
    }));
  }
}

/** The tax rates in the journal, lowest first: of goods, and of shipping. */
export async function findTaxRates(
  db: Reader,
  scope: JournalScope,
): Promise<Record<'goods' | 'shipping', number[]>> {
  const [goods, shipping] = [new Set<number>(), new Set<number>()];
  for await (const moves of chunksOf(db, scope)) {
    const ids = moves.map(({ id }) => id);
    const posted = db.selectFrom(postedEntries).where('posting_id', 'in', ids);
    for (const entry of await posted.select(['line_kind', 'tax_rate']).distinct().execute()) {
      (entry.line_kind === 'shipping' ? shipping : goods).add(entry.tax_rate);
    }
  }
  const sorted = (rates: Set<number>): number[] => [...rates].sort((a, b) => a - b);
  return { goods: sorted(goods), shipping: sorted(shipping) };
}

/** Pages each table by its own index: SQLite would sort all of their union for every chunk. */
async function* chunksOf(db: Reader, { from, to, until }: JournalScope): AsyncGenerator<Move[]> {
  let after = { day: from, created_at: Number.MIN_SAFE_INTEGER, id: '' };
  const nextIn = (table: string, idColumn: string, test: string) => {
    const id = sql.ref(idColumn);
    return sql`select * from (
      select distinct day, created_at, ${id} as id, order_id from ${sql.table(table)}
      where (day, created_at, ${id}) > (${after.day}, ${after.created_at}, ${after.id})
        and day <= ${to} and created_at <= ${until} and ${sql.raw(test)}
      order by day, created_at, ${id} limit ${sql.lit(CHUNK_SIZE)}
    ) as next`;
  };
  for (;;) {
    const { rows } = await sql<Move>`
      ${nextIn('postings', 'id', 'true')} union ${nextIn('money_entries', 'move_id', 'is_pretend = 0')}
      order by day, created_at, id limit ${sql.lit(CHUNK_SIZE)}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = last;
    await letOthersIn();
  }
}
