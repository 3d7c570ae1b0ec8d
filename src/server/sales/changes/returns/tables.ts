import type { RequestStatus, ReturnReason } from '@shared/api/sales/return-terms';
import type { Flag } from '@server/platform/db/tables';
import type { StampColumns } from '@server/platform/requests/author';

/** Goods that came back at one time, and what was given for them. The books hold its amounts too. */
export interface ReturnRow extends StampColumns {
  /** That of its step. */
  id: string;
  order_id: string;
  /** The shipping that was given back, with tax. */
  shipping: number;
  /** JSON: the ids of the lines that were given in exchange. */
  new_line_ids: string;
  exchange_price: number;
  is_handed_over: Flag;
}

export interface ReturnLineRow {
  return_id: string;
  position: number;
  line_id: string;
  quantity: number;
  /** With tax. */
  amount: number;
  /** Set if the units can be sold again. Only a counted product has a stock to put them in. */
  restocks: Flag;
  reason: ReturnReason | null;
  note: string;
}

/** A customer's wish to send goods back. */
export interface ReturnRequestRow {
  id: string;
  order_id: string;
  status: RequestStatus;
  /** JSON: `[{lineId, quantity}]`. */
  lines: string;
  reason: ReturnReason;
  note: string;
  /** Staff's instructions, or why they declined. */
  answer: string;
  created_at: number;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    returns: ReturnRow;
    return_lines: ReturnLineRow;
    return_requests: ReturnRequestRow;
  }
}
