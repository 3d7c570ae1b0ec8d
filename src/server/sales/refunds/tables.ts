/** A pending refund that PayPal has yet to settle. The row goes once it has. */
export interface PayPalRefundRow {
  refund_id: string;
  /** That of the part whose turn it is. */
  capture_id: string;
  request_id: string;
  /** When the latest call that may have reached PayPal began. Null if none can have. */
  called_at: number | null;
  /** When to ask PayPal next. */
  check_at: number;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    paypal_refunds: PayPalRefundRow;
  }
}
