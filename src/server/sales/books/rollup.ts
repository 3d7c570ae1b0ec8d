/* eslint-disable words/no-bare-text -- This is SQL. */
import { sql } from 'kysely';
import { DAY_MS } from '@shared/time/durations';
import type { Database, Transaction } from '@server/platform/db/database';
import { compiledOnce, PLANNED_ONCE } from '@server/platform/db/query/compiled-once';
import { dialectOf } from '@server/platform/db/query/dialect-of';
import { changeColumns, changesOf, type TallyOf } from '@server/platform/db/derived/tallies/tally';
import { POSTED_ENTRIES } from './posted-entries';

export const FIGURES = [
  'count',
  'net',
  'voided',
  'refunded',
  'tax',
  'shipping',
  'fees',
  'deposits',
] as const;

export type Figures = Record<(typeof FIGURES)[number], number>;

/**
 * Each heading covers the books once more, for another report.
 *
 * | Heading           | `name`                | `count`           | `net`                        |
 * | ----------------- | --------------------- | ----------------- | ---------------------------- |
 * | product, category | Its id, or its name   | Units             | Goods sold, without tax      |
 * | channel           | The channel           | Orders            | Sales, with tax and shipping |
 * | till              | A tender, on `device` | Orders            | The money that moved         |
 * | tender            | A tender              | Orders, each once |                              |
 * | account           | `sold` or `paid`      |                   | The change in what is owed   |
 */
export interface RollupRow extends Figures {
  /** The day, as `dayNumber` gives it. */
  at: number;
  heading: 'product' | 'category' | 'channel' | 'till' | 'tender' | 'account';
  name: string;
  device: string;
}

/** Days since 1970. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

export const dayOfNumber = (number: number): string =>
  new Date(number * DAY_MS).toISOString().slice(0, 10);

/** SQL for the columns of a rollup's row. Those that are left out are empty. */
type Part = Pick<RollupRow, 'heading'> &
  Partial<Record<'device' | keyof Figures, string>> & {
    name: string;
    /** Has the `day`, and as `source` the id of a posting or a money entry. */
    from: string;
  };

const GOODS = {
  from: `select posting_id as source, posted.* from ${POSTED_ENTRIES} as posted where line_kind <> 'shipping'`,
  count: 'quantity',
  net: 'net',
};

const POSTINGS = `select postings.id as source, day, kind, channel
  from postings cross join orders where orders.id = order_id`;

const SHARES = `select postings.id as source, day, kind, channel, posting_shares.*
  from postings cross join orders cross join posting_shares
  where orders.id = order_id and posting_id = postings.id`;

const BY_TENDER = `${SHARES} and method <> 'account'`;

const MONEY = `select id as source, money_entries.* from money_entries where is_pretend = 0`;

const ORDERS = `case kind when 'sale' then 1 when 'void' then -1 else 0 end`;

const takingsOf = (amount: string): Pick<Part, 'net' | 'voided' | 'refunded'> => ({
  net: amount,
  voided: `case kind when 'void' then -${amount} else 0 end`,
  refunded: `case kind when 'refund' then -${amount} else 0 end`,
});

const TILL = { heading: 'till', name: 'method', device: 'device' } as const;
const CHANNEL = { heading: 'channel', name: 'channel' } as const;
const TAX_AND_SHIPPING = { tax: 'tax', shipping: 'shipping' };

const OF_POSTINGS: Part[] = [
  { heading: 'product', name: 'product_id', ...GOODS },
  { heading: 'category', name: 'category', ...GOODS },
  { ...CHANNEL, from: POSTINGS, count: ORDERS },
  { ...CHANNEL, from: SHARES, ...takingsOf('total'), ...TAX_AND_SHIPPING },
  // Money is a deposit until a posting shares it out.
  { ...TILL, from: BY_TENDER, count: ORDERS, deposits: '-total', ...TAX_AND_SHIPPING },
  {
    heading: 'tender',
    name: 'method',
    from: `select distinct source, day, kind, method from (${BY_TENDER}) as shares`,
    count: ORDERS,
  },
  {
    heading: 'account',
    name: `case kind when 'settlement' then 'paid' else 'sold' end`,
    from: `${SHARES} and method = 'account'`,
    net: 'total',
  },
];

const OF_MONEY: Part[] = [
  { ...TILL, from: MONEY, ...takingsOf('amount'), fees: 'fee', deposits: 'amount' },
  {
    ...CHANNEL,
    from: `select source, day, fee, channel from (${MONEY}) as money cross join orders
      where fee <> 0 and orders.id = order_id`,
    fees: 'fee',
  },
];

const DAY_NUMBER = {
  sqlite: 'unixepoch(day) / 86400',
  postgres: `cast(day as date) - date '1970-01-01'`,
};

function selectParts(parts: Part[], dialect: Database['dialect']): string {
  const selects = parts.map(({ heading, name, device = `''`, from, ...figures }) => {
    const amounts = FIGURES.map((figure) => `${figures[figure] ?? 0} as ${figure}`);
    return `select source, ${DAY_NUMBER[dialect]} as at, '${heading}' as heading,
      ${name} as name, ${device} as device, ${amounts.join()} from (${from}) as part`;
  });
  return selects.join(' union all ');
}

/**
 * The books, summed by day, and by runs of 32 days for long ranges. The ledgers are only added to,
 * so it has no triggers: whoever adds a posting or a money entry notes it here.
 */
export const ROLLUP: TallyOf<RollupRow> & { spans: number[] } = {
  name: 'books_tally',
  keys: ['heading', 'name', 'device'],
  figures: [...FIGURES],
  spans: [1, 32],
  selectRows: (dialect) => selectParts([...OF_POSTINGS, ...OF_MONEY], dialect),
};

function noting(parts: Part[]): (tx: Transaction, id: string) => Promise<unknown> {
  const columns = changeColumns(ROLLUP).join();
  return compiledOnce((db, id: string) => {
    const insert = `${PLANNED_ONCE} insert into ${changesOf(ROLLUP)} (${columns})
      select ${columns} from (${selectParts(parts, dialectOf(db))}) as parts`;
    return { compile: () => sql`${sql.raw(insert)} where source = ${id}`.compile(db) };
  });
}

/** Call this once the posting has its shares. */
export const rollUpPosting = noting(OF_POSTINGS);

export const rollUpMoney = noting(OF_MONEY);
