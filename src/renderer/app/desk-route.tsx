import type { ReactNode } from 'react';
import { DeskScreen } from '@renderer/features/desk/desk-screen';
import { NotifyButton } from '@renderer/features/desk/notify-button';
import { PrintButton } from '@renderer/features/paper/print-button';
import { TrackingImportButton } from '@renderer/features/tracking/tracking-import-button';
import { ExportButton } from '@renderer/list/export-button';
import { OrderDetails } from './order-details';

/** Joins the desk to the other features that work on orders. */
export default function DeskRoute(): ReactNode {
  return (
    <DeskScreen
      tools={
        <>
          <NotifyButton />
          <TrackingImportButton />
        </>
      }
      selectionTools={(ids) => (
        <>
          <PrintButton ids={ids} command="Print the selection" />
          <ExportButton subject="orders" rows={{ ids }} />
        </>
      )}
      renderOrder={(order) => <OrderDetails order={order} />}
    />
  );
}
