import type { ReactNode } from 'react';
import { ShelfLabelsButton } from '@renderer/features/paper/shelf-labels-button';
import { StockScreen } from '@renderer/features/stock/stock-screen';
import { useUser } from '@renderer/session/session';

/** Joins the stock screen to the printer. */
export default function StockRoute(): ReactNode {
  return <StockScreen key={useUser()?._id} LabelsButton={ShelfLabelsButton} />;
}
