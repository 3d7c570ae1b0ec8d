import { msg, type Words } from '@shared/words/phrase';

/** Who made a change. The name is stored beside the id, so history outlives the account. */
export interface Author {
  id: string | null;
  name: string;
}

/** Who made a change, and when. */
export interface Stamp {
  author: Author;
  at: number;
  /** Ties together what one request does to several orders, so that it can be undone as one. */
  stepId?: string;
}

export interface StampColumns {
  author_id: string | null;
  author_name: string;
  created_at: number;
}

export function stampColumns({ author, at }: Stamp): StampColumns {
  return { author_id: author.id, author_name: author.name, created_at: at };
}

/** The author of what no person did. */
export const THE_SHOP: Author = { id: null, name: 'Shopdesk' };

/** The author of the samples. */
// eslint-disable-next-line words/no-bare-text -- Stored as a code, and worded by `wordAuthor`.
export const DEMO_SHOP: Author = { id: null, name: 'Demo shop' };

/** The author of what a customer did before they were erased. */
// eslint-disable-next-line words/no-bare-text -- Stored as a code, and worded by `wordAuthor`.
export const ERASED_CUSTOMER: Author = { id: null, name: 'Erased customer' };

const MADE_UP = new Map([
  [DEMO_SHOP.name, msg('Demo shop')],
  [ERASED_CUSTOMER.name, msg('Erased customer')],
]);

/** For people. A name is never translated, unless the shop made it up. */
export const wordAuthor = (row: Omit<StampColumns, 'created_at'>): Words =>
  (row.author_id === null ? MADE_UP.get(row.author_name) : undefined) ?? row.author_name;
