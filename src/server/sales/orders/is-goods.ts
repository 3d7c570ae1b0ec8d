import type { OrderLineRow } from './tables';

export const isGoods = ({ kind }: Pick<OrderLineRow, 'kind'>): boolean => kind !== 'shipping';

/** Whether it is among the order's items: goods that no edit has removed. */
export const isItem = (line: Pick<OrderLineRow, 'kind' | 'quantity'>): boolean =>
  isGoods(line) && line.quantity > 0;
