import type { StockFigures } from '@shared/api/catalogue/stock';
import { t } from '@shared/words/say';

/** `15 on hand · 7 held`, or `5 on hand · 7 held · 2 on backorder` */
export function describeHeld({ onHand, held, backordered }: StockFigures): string {
  const figures = t('{onHand, number} on hand · {held, number} held', { onHand, held });
  return backordered > 0
    ? `${figures} · ${t('{count, number} on backorder', { count: backordered })}`
    : figures;
}

/** `15 on hand · 7 held · 8 available` */
export const describeFigures = (figures: StockFigures): string =>
  `${describeHeld(figures)} · ${t('{count, number} available', { count: figures.countInStock })}`;
