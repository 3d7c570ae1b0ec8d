import type { Flag } from '@server/platform/db/tables';

/** A person or firm that buys, with or without an account. */
export interface CustomerRow {
  id: string;
  /** Their account, if they have one. */
  user_id: string | null;
  name: string;
  /** Empty if they gave none. Several may share one: an account has not proved that it is its own. */
  email: string;
  email_key: string;
  phone: string;
  /** What all ways to write the number share. Empty if it is too short to be someone's own. */
  phone_key: string;
  company: string;
  tax_number: string;
  /** For staff alone. */
  notes: string;
  is_tax_exempt: Flag;
  /** JSON. Their address book, with the usual address first. */
  addresses: string;
  /** JSON. The latest address that their account ordered to and did not keep in the book. */
  last_address: string | null;
  /** JSON. The ids of the records that became part of it, which older backups still hold. */
  merged_ids: string;
  search_text: string;
  /** Zero for a record that an update made, until `indexCustomers` has completed it. */
  is_indexed: Flag;
  is_sample: Flag;
  created_at: number;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    customers: CustomerRow;
    /** Only their ids, so that a restore can erase them again. */
    erased_customers: { id: string };
    erased_orders: { id: string };
  }
}
