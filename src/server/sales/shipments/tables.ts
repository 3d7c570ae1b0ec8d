import type { ShipmentMethod } from '@shared/api/sales/order-terms';

/**
 * Goods of one order that travel together. How far they have come follows from the times, any of
 * which may be skipped. With none it is only planned, and may hold a tracking number that came early.
 * Beside each time stands the step that set it, and undoing that step clears it.
 */
export interface ShipmentRow {
  id: string;
  order_id: string;
  method: ShipmentMethod;
  /** JSON. Null until a tracking number is set. */
  tracking: string | null;
  created_at: number;
  /** Until it leaves, a ready one stands for all that its order has yet to send. */
  ready_at: number | null;
  ready_step_id: string | null;
  shipped_at: number | null;
  shipped_step_id: string | null;
  delivered_at: number | null;
  delivered_step_id: string | null;
  /** From then on it is only history. */
  called_off_at: number | null;
  called_off_step_id: string | null;
}

/** Written when the goods leave. */
export interface ShipmentLineRow {
  shipment_id: string;
  line_id: string;
  quantity: number;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    shipments: ShipmentRow;
    shipment_lines: ShipmentLineRow;
  }
}
