import type { Database } from '../database';
import type { ColumnTypes } from './column-types';
import { createTrigger } from './triggers';

/** The tables whose `search_text` has an index of its runs of three characters. */
export const SEARCHED_TABLES = ['orders', 'users', 'activity'] as const;
export type SearchedTable = (typeof SEARCHED_TABLES)[number];

type Dialect = Database['dialect'];

/** Statements that index every row afresh. */
export function rebuildTextIndex(table: SearchedTable, dialect: Dialect): string[] {
  if (dialect === 'postgres') {
    return [
      `delete from ${table}_text`,
      `insert into ${table}_text select id, trigrams_of(search_text) from ${table}`,
    ];
  }
  return [
    `insert into ${table}_text_index (${table}_text_index) values ('delete-all')`,
    `delete from ${table}_text`,
    `insert into ${table}_text (id) select id from ${table} order by id`,
    `insert into ${table}_text_index (rowid, text)
      select entry, search_text from ${table}_text cross join ${table} using (id) order by entry`,
  ];
}

function createTextIndex(table: SearchedTable, dialect: Dialect): string[] {
  const [entries, index] = [`${table}_text`, `${table}_text_index`];
  const { create, add, remove } = {
    // A row only gets its entry here. Indexing many at once, later, costs a fraction as much.
    sqlite: {
      create: [
        `create table ${entries} (entry integer primary key, id text not null unique)`,
        `create virtual table ${index} using fts5 (
          text, content = '', contentless_delete = 1, detail = none,
          tokenize = 'trigram case_sensitive 1'
        )`,
      ],
      add: [`insert into ${entries} (id) values (new.id)`],
      remove: [
        `delete from ${index} where rowid = (select entry from ${entries} where id = old.id)`,
      ],
    },
    // A table apart, or each change of an order's status would index its text again.
    postgres: {
      create: [
        `create table ${entries} (id text collate "C" primary key, trigrams text[] collate "C" not null)`,
        `create index ${index} on ${entries} using gin (trigrams)`,
      ],
      add: [`insert into ${entries} values (new.id, trigrams_of(new.search_text))`],
      remove: [],
    },
  }[dialect];
  const forget = [...remove, `delete from ${entries} where id = old.id`];

  const triggers = [
    { name: `${entries}_added`, event: `after insert on ${table}`, statements: add },
    { name: `${entries}_deleted`, event: `after delete on ${table}`, statements: forget },
    {
      name: `${entries}_changed`,
      event: `after update of search_text on ${table}`,
      when: 'old.search_text <> new.search_text',
      statements: [...forget, ...add],
    },
  ];
  return [
    ...create,
    ...rebuildTextIndex(table, dialect),
    ...triggers.flatMap((trigger) => createTrigger(trigger, dialect)),
  ];
}

/** In place of pg_trgm, which not every account may install, and which goes by the server's locale. */
const TRIGRAMS_OF = `create function trigrams_of(words text) returns text[] language plpgsql immutable as $$
  declare letters text[] := string_to_array(words, null);
  begin
    return array(
      select distinct a || b || c from unnest(letters, letters[2:], letters[3:]) as run (a, b, c)
      where c is not null
    );
  end $$`;

export function indexLists(_types: ColumnTypes, dialect: Dialect): string[] {
  return [
    ...(dialect === 'postgres' ? [TRIGRAMS_OF] : []),
    ...SEARCHED_TABLES.flatMap((table) => createTextIndex(table, dialect)),

    // The columns after the id change only with a status, and let a tab be sorted from the index.
    `drop index orders_by_status`,
    `create index orders_by_status on orders (
      fulfilment_status, payment_status, channel, payment_method, created_at, id,
      total_price, paid_at, delivered_at
    )`,
    `create index orders_by_customer on orders ((substr(search_text, 1, 50)), id)`,
    `create index orders_by_total on orders (total_price, id)`,
    `create index orders_by_payment on orders ((coalesce(paid_at, 0)), id)`,
    `create index orders_by_delivery on orders ((coalesce(delivered_at, 0)), id)`,
    `drop index orders_to_collect`,
    `create index orders_to_collect on orders (created_at, id)
      where channel = 'kiosk' and fulfilment_status in ('open', 'ready')`,

    `drop index families_listed_by_category`,
    `create index families_by_category on families ((category || '\u0001' || id))`,
    `create index products_by_price on products (price, id)`,
    `create index products_by_stock on products (
      (case is_counted when 1 then stock else 1000000000 end), id
    )`,
    `create index products_drafts on products (id) where status = 'draft'`,
    `create index products_by_threshold on products (low_stock_threshold)
      where low_stock_threshold is not null`,

    `create index idempotency_keys_by_expiry on idempotency_keys (expires_at)`,
    `create index users_by_name on users ((substr(search_text, 1, 50)), id)`,
    `create index activity_by_area on activity (area, id)`,
    `create index activity_by_order on activity (order_id) where order_id is not null`,
    `create index outbox_to_forget on outbox (created_at) where kind <> 'shipped' or status = 'failed'`,
    `create index reviews_hidden on reviews (created_at, id) where is_hidden = 1`,
  ];
}
