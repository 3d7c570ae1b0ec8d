/** An offer to a customer. It holds no stock, and is in neither the books nor the reports. */
export interface QuoteRow {
  id: string;
  number: number;
  customer_id: string;
  /** Its last day. */
  valid_until: string;
  /** JSON: what staff typed, with addresses, a note and a reason. */
  fields: string;
  /** JSON. See DeskPrices. */
  prices: string;
  revision: number;
  /** Set once it has become an order. */
  order_id: string | null;
  author_name: string;
  created_at: number;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    quotes: QuoteRow;
  }
}
