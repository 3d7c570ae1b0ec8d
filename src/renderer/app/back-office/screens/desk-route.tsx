import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { ExportButton } from '@renderer/entities/shop/export-button';
import { useShop } from '@renderer/entities/shop/shop-api';
import { PrintButton } from '@renderer/features/in-store/paper/orders/print-button';
import { DeskScreen } from '@renderer/features/orders/desk/desk-screen';
import { NotifyButton } from '@renderer/features/orders/desk/notify-button';
import { IssueManyButton } from '@renderer/features/orders/invoices/issue-many';
import { LabelFileButton } from '@renderer/features/orders/label-files/label-file-button';
import { NewOrderButton } from '@renderer/features/orders/new-order/new-order-button';
import { QuotesButton } from '@renderer/features/orders/new-order/quotes/quotes-button';
import { OpenRequestsNotice } from '@renderer/features/orders/returns/answering/open-requests';
import { PutOnRunButton } from '@renderer/features/orders/runs/put-on-run';
import { TrackingImportButton } from '@renderer/features/orders/tracking/tracking-import-button';
import { OrderDetails } from '../../order/order-details';

/** Joins the desk to the other features that work on orders. */
export default function DeskRoute(): ReactNode {
  const { sellsOn } = useShop();
  return (
    <DeskScreen
      tools={
        <>
          <NotifyButton />
          {sellsOn.web && <TrackingImportButton />}
          <QuotesButton />
          <NewOrderButton />
        </>
      }
      selectionTools={(ids, { hasParcels, local, isForVan }) => (
        <>
          <PrintButton ids={ids} command={t('Print the selection')} />
          {hasParcels && <LabelFileButton ids={ids} />}
          {local.length > 0 && <PutOnRunButton ids={local} isPrimary={isForVan} />}
          <IssueManyButton ids={ids} />
          <ExportButton subject="orders" rows={{ ids }} />
        </>
      )}
      notice={<OpenRequestsNotice />}
      renderOrder={(order) => <OrderDetails order={order} />}
    />
  );
}
