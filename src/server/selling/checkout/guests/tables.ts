/** Who placed a recent guest order, as far as the limits on unpaid orders can tell. */
export interface GuestOrderRow {
  order_id: string;
  email_key: string;
  /** The digest of the network address that it came from. */
  network: string;
  expires_at: number;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    guest_orders: GuestOrderRow;
  }
}
