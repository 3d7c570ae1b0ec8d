import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import type { OrderBooks } from '@server/sales/books/order-books';
import { byKind, type Portion } from '@server/sales/books/portions';
import { soldAndKept } from '@server/sales/books/standing';
import type { Products } from '@server/sales/changes/change-stock';
import type { OrderLineRow } from '@server/sales/orders/tables';
import type { LineGoods } from '@server/sales/shipments/goods';
import type { StoredSettings } from '@server/store/settings/stored-settings';
/** A locked order, with all that an edit of it rests on. */
export interface Editable extends OrderBooks {
  settings: StoredSettings;
  products: Products;
  goods: LineGoods[];
}

/** What an edit does to one line of goods. Only quantity, unit price and rate are set in `line`. */
export interface DraftLine {
  /** Null if the edit adds it. */
  was: OrderLineRow | null;
  line: OrderLineRow;
  /** What a new line costs, if it takes the place of an exchange's goods at their price. */
  paid?: Portion;
}

export const unitsGained = ({ was, line }: DraftLine): number =>
  line.quantity - (was?.quantity ?? 0);

/** What is sold of a line, and has neither come back nor been refunded or cancelled. */
export const heldOf = (books: OrderBooks, line: OrderLineRow): Portion[] =>
  soldAndKept(books).filter(({ line_id }) => line_id === line.id);

/** Gives the function that tells how many units of a line the customer keeps before the edit. */
export function unitsKept(books: OrderBooks): (line: OrderLineRow) => number {
  const kept = groupBy(soldAndKept(books), ({ line_id }) => line_id);
  return ({ id }) => sumOf(kept.get(id) ?? [], 'quantity');
}

/** Its price then stays as it is, and so does the way in which it is shared over the rates of tax. */
export const isShippingRefunded = ({ lines, sales }: OrderBooks): boolean =>
  byKind(lines, sales).shipping.some(({ cause }) => cause === 'refund' || cause === 'return');
