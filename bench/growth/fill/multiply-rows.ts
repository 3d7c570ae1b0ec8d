import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { isoDay } from '@shared/time/dates';
import { DAY_MS, HOUR_MS } from '@shared/time/durations';
import { DERIVED } from '@server/operations/check/derived-tables';
import { isDerivedTable, statementsToRebuild } from '@server/platform/db/derived/derived';
import { HISTORY_DAYS } from '../../seed-store';
import { TIME_ZONE } from '../store';
import type { Patterns } from './pattern-orders';

const ORDERS_TO_A_CUSTOMER = 10;
const FIRST_NAMES = 300;
const UNDER_WAY_MS = 2 * DAY_MS;
const REFUND_AFTER_MS = 3 * DAY_MS;

export interface Multiplication {
  /** In all, with those that are there. */
  orders: number;
  patterns: Patterns;
  /** Made-up words, for customers' names. */
  names: string[];
  now: number;
}

type Connection = DatabaseSyncInstance;

/** Sorts by time, as the shop's own ids do. */
const idOf = (at: string, serial: string): string => `printf('%012x%012x', ${at}, ${serial})`;
/** The copy of a row that belongs to an order. */
const copyOf = (rowid: string): string => idOf('plan.at', `plan.n * 100000 + ${rowid}`);

/**
 * Copies the pattern orders with all that belongs to them, each time for another moment, customer
 * and products of the same prices. So every sum holds as it did.
 */
export function multiplyRows(dataDir: string, wanted: Multiplication): void {
  const db = new DatabaseSync(join(dataDir, 'shop.sqlite'));
  try {
    db.exec(`pragma journal_mode = off; pragma synchronous = off; pragma foreign_keys = off;
      pragma cache_size = -500000; pragma temp_store = memory; pragma threads = 2; begin`);
    // A multiplicative generator, so that every run makes the same store.
    let seed = 1;
    db.function('draw', () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647);
    db.function('day_of', dayFinder());

    withoutIndexes(db, () => {
      addCustomers(db, wanted);
      planOrders(db, wanted);
      copyOrders(db, wanted.now);
      addWhatFollows(db, wanted.now);
    });
    for (const statement of statementsToRebuild(DERIVED, 'sqlite')) db.exec(statement);
    // With gigabytes left in the log, every page would be looked for there first.
    db.exec('commit; pragma wal_checkpoint(truncate)');
  } finally {
    db.close();
  }
}

/** Remembers each hour's day, since it is asked millions of times. */
function dayFinder(): (at: number) => string {
  const days: string[] = [];
  return (at) => (days[Math.floor(at / HOUR_MS)] ??= isoDay(at, TIME_ZONE));
}

/** Building an index once is several times quicker than keeping it up row by row. */
function withoutIndexes(db: Connection, work: () => void): void {
  const listing = `select type, name, tbl_name, sql from sqlite_schema
    where type in ('index', 'trigger') and sql is not null`;
  const all = db.prepare(listing).all() as Record<'type' | 'name' | 'tbl_name' | 'sql', string>[];
  const parts = all.filter(({ tbl_name }) => !isDerivedTable(tbl_name));
  for (const { type, name } of parts) db.exec(`drop ${type} ${name}`);
  work();
  for (const { sql } of parts) db.exec(sql);
}

const numbersBelow = (count: number): string =>
  `with recursive numbers (n) as (select 0 union all select n + 1 from numbers where n + 1 < ${count})`;

function addCustomers(db: Connection, { orders, names, now }: Multiplication): void {
  db.exec('create temp table names (rank integer primary key, name text)');
  db.prepare('insert into names select key, value from json_each(?)').run(JSON.stringify(names));
  const count = orders / ORDERS_TO_A_CUSTOMER;
  const joinedAt = `${now - 2 * HISTORY_DAYS * DAY_MS} + n * 1000`;
  db.exec(`
    create temp table buyers (n integer primary key, id text, name text, email text);
    ${numbersBelow(count)}
    insert into buyers
    select n, ${idOf(joinedAt, 'n')}, first.name || ' ' || last.name,
      lower(first.name || '.' || last.name) || n || '@shop.example'
    from numbers
    cross join names as first on first.rank = n * 7 % ${FIRST_NAMES}
    cross join names as last on last.rank = n * 7919 % ${names.length};

    insert into users (id, name, email, email_key, role, search_text, is_sample, created_at)
    select id, name, email, email, 'customer', lower(name) || char(10) || email, 0, ${joinedAt}
    from buyers;

    insert into customers (
      id, user_id, name, email, email_key, phone, phone_key, search_text, is_indexed, is_sample, created_at
    )
    select id, id, name, email, email, '0171 ' || (1000000 + n), '171' || (1000000 + n),
      concat_ws(char(10), lower(name), email, '0171' || (1000000 + n)), 1, 0, ${joinedAt}
    from buyers`);
}

function planOrders(db: Connection, { orders, patterns, now }: Multiplication): void {
  const { placed, first } = db
    .prepare('select count(*) as placed, min(number) as first from orders')
    .get() as Record<'placed' | 'first', number>;
  const copies = orders - placed;
  const { finished, underWay } = patterns;
  db.exec('create temp table patterns (rank integer primary key, id text)');
  db.prepare('insert into patterns select key, value from json_each(?)').run(
    JSON.stringify([...finished, ...underWay]),
  );

  const year = HISTORY_DAYS * DAY_MS;
  const below = (count: number | string): string => `cast(draw() * ${count} as integer)`;
  db.exec(`
    create temp table plan (
      n integer primary key, id text, number integer, at integer, pattern text, customer integer
    );
    ${numbersBelow(copies)},
    times as (select n, ${now - year - HOUR_MS} + n * ${year} / ${copies} as at from numbers),
    drawn as materialized (
      select n, at, ${below(orders / ORDERS_TO_A_CUSTOMER)} as customer,
        iif(at < ${now - UNDER_WAY_MS}, ${below(finished.length)},
          ${finished.length} + ${below(underWay.length)}) as rank
      from times
    )
    insert into plan
    select n, ${idOf('at', 'n * 100000')}, ${first - copies} + n, at, id, customer
    from drawn cross join patterns using (rank);

    create temp table goods as
    select price, cast(row_number() over (partition by price order by products.id) as integer) as rank,
      count(*) over (partition by price) as rivals, products.id, name, sort_name, slug, sku, category
    from products join families on families.id = family_id where status = 'published';
    create index temp.goods_by_rank on goods (price, rank);

    -- Zipf's law: of the products of one price, the nth sells an nth as often as the first.
    create temp table picks (
      n integer, position integer, instead_of text, goods integer, primary key (n, position)
    ) without rowid;
    with drawn as materialized (
      select n, position, product_id, unit_price, cast(pow(rivals + 1, draw()) as integer) as rank
      from plan
      cross join order_lines on order_id = pattern and kind = 'product'
      cross join goods on price = unit_price and rank = 1
    )
    insert into picks
    select n, position, product_id, goods.rowid
    from drawn cross join goods on price = unit_price and goods.rank = drawn.rank`);
}

function copyOrders(db: Connection, now: number): void {
  /** Each planned order gets the pattern's rows, with the given columns changed. */
  function copy(
    table: string,
    changes: Record<string, string>,
    { link = 'order_id', joins = '', rows = `select rowid as serial, * from ${table}` } = {},
  ): void {
    const listed = db.prepare('select name from pragma_table_info(?)').all(table);
    const columns = (listed as { name: string }[]).map(({ name }) => name);
    const all: Record<string, string> = { order_id: 'plan.id', created_at: 'plan.at', ...changes };
    db.exec(`
      create temp table own as select * from (${rows}) where ${link} is not null;
      create index temp.own_by_order on own (${link});
      insert into ${table} select ${columns.map((name) => all[name] ?? `own.${name}`).join()}
      from plan cross join own on own.${link} = pattern ${joins};
      drop table own`);
  }
  const after = (column: string, ms: number): string =>
    `iif(own.${column} is null, null, min(plan.at + ${ms}, ${now}))`;
  const id = copyOf('serial');
  const picked = (test: string): string =>
    `cross join picks on picks.n = plan.n and ${test} cross join goods on goods.rowid = picks.goods`;
  const ifCustomer = (column: string, otherwise: string): string =>
    `iif(own.user_id is null, ${otherwise}, buyers.${column})`;

  // The rows of one move of money share an id, across tables.
  db.exec(`create temp table moves (serial integer primary key, id text unique);
    insert into moves (id)
    select id from money_entries union select move_id from money_entries union select id from refunds
    union select id from postings order by 1`);
  const move = (column: string): string =>
    `(select ${copyOf('moves.serial')} from moves where moves.id = own.${column})`;
  const dated = (isRefund: string): Record<string, string> => {
    const at = `iif(${isRefund}, min(plan.at + ${REFUND_AFTER_MS}, ${now}), plan.at)`;
    return { created_at: at, day: `day_of(${at})` };
  };
  const rowsUnder = (table: string, parent: string, link: string): string =>
    `select order_id, ${table}.* from ${table} join ${parent} on ${parent}.id = ${link}`;

  copy(
    'refund_lines',
    { refund_id: move('refund_id') },
    { rows: rowsUnder('refund_lines', 'refunds', 'refund_id') },
  );
  copy(
    'posting_shares',
    { posting_id: move('posting_id') },
    { rows: rowsUnder('posting_shares', 'postings', 'posting_id') },
  );
  copy('refunds', { id: move('id'), completed_at: after('completed_at', REFUND_AFTER_MS) });
  copy('sale_entries', dated(`cause = 'refund'`), { rows: 'select * from sale_entries' });
  copy('postings', { id: move('id'), ...dated(`kind = 'refund'`) });
  copy('money_entries', {
    id: move('id'),
    move_id: move('move_id'),
    voided_move_id: move('voided_move_id'),
    ...dated(`kind = 'refund'`),
  });
  copy(
    'shipment_lines',
    { shipment_id: id },
    {
      rows: `select shipments.rowid as serial, * from shipment_lines join shipments on id = shipment_id`,
    },
  );
  copy('shipments', {
    id,
    ready_at: after('ready_at', 0),
    shipped_at: after('shipped_at', 0),
    delivered_at: after('delivered_at', DAY_MS),
  });
  copy('order_events', { id, step_id: id });
  const renumbered = (column: string): string =>
    `replace(own.${column}, (select number from orders where id = pattern), plan.number)`;
  copy(
    'activity',
    {
      id,
      is_undoable: '0',
      summary: renumbered('summary'),
      search_text: renumbered('search_text'),
    },
    // Most orders are handled in bulk, which makes one entry for many.
    { joins: 'where plan.n % 5 = 0' },
  );
  copy(
    'stock_moves',
    { id, product_id: 'goods.id' },
    { joins: picked('instead_of = own.product_id') },
  );
  copy(
    'order_lines',
    {
      product_id: 'goods.id',
      name: 'goods.name',
      slug: 'goods.slug',
      sku: 'goods.sku',
      category: 'goods.category',
    },
    { joins: picked('picks.position = own.position') },
  );
  copy(
    'order_lines',
    {},
    {
      rows: `select * from order_lines where kind = 'shipping' and order_id in (select id from patterns)`,
    },
  );
  copy(
    'orders',
    {
      id: 'plan.id',
      last_step_id: 'plan.id',
      number: 'plan.number',
      user_id: ifCustomer('id', 'null'),
      customer_id: ifCustomer('id', 'null'),
      customer_name: ifCustomer('name', "''"),
      customer_email: ifCustomer('email', "''"),
      shipping_address: `json_replace(own.shipping_address, '$.fullName', buyers.name)`,
      paid_at: after('paid_at', 0),
      delivered_at: after('delivered_at', DAY_MS),
      search_text: `lower(concat_ws(char(10),
        ${ifCustomer('name', "''")}, ${ifCustomer('email', "''")}, ${ifCustomer('name', "''")},
        plan.number, '',
        (select group_concat(sort_name || char(10) || sku, char(10))
          from picks cross join goods on goods.rowid = picks.goods where picks.n = plan.n)))`,
    },
    { link: 'id', joins: 'cross join buyers on buyers.n = plan.customer' },
  );
}

/** The deliveries that the sales took from, a review for one order in 20, and the last month's mail. */
function addWhatFollows(db: Connection, now: number): void {
  const before = String(now - (HISTORY_DAYS + 1) * DAY_MS);
  db.exec(`
    insert into stock_moves (id, product_id, change, reason, author_name, created_at)
    select ${idOf(before, 'products.rowid')}, id, stock - ledger, 'receipt', 'Bench', ${before}
    from (select product_id, sum(change) as ledger from stock_moves group by product_id)
    cross join products on id = product_id where stock <> ledger;

    insert or ignore into reviews (
      id, family_id, user_id, stars, text, search_text, is_hidden, is_withdrawn, is_sample, created_at
    )
    select orders.id, family_id, user_id, max(1, 5 - number % 7), 'As described', 'as described',
      number % 1000 = 0, 0, 0, created_at
    from orders
    cross join order_lines on order_id = orders.id and order_lines.position = 0
    cross join products on products.id = product_id
    where number % 20 = 0 and user_id is not null and payment_status = 'paid';

    update families set rating_total = stars, review_count = count
    from (
      select family_id, sum(stars) as stars, count(*) as count from reviews
      where is_hidden = 0 group by family_id
    ) where id = family_id;

    insert into outbox (id, kind, recipient, order_id, status, created_at)
    select id, 'confirmation', customer_email, id, 'sent', created_at from orders
    where created_at > ${now - 29 * DAY_MS} and user_id is not null`);
}
