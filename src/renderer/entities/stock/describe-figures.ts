import type { StockFigures } from '@shared/api/catalogue/stock';
import { t } from '@shared/words/say';

/** `15 on hand · 7 held` */
export const describeHeld = ({ onHand, held }: StockFigures): string =>
  t('{onHand, number} on hand · {held, number} held', { onHand, held });

/** `15 on hand · 7 held · 8 available`, or `5 on hand · 7 held · 2 on backorder` */
export function describeFigures(figures: StockFigures): string {
  const { backordered, countInStock } = figures;
  const rest =
    backordered > 0
      ? t('{count, number} on backorder', { count: backordered })
      : t('{count, number} available', { count: countInStock });
  return `${describeHeld(figures)} · ${rest}`;
}
