import type { ReactNode } from 'react';
import { PaymentDialog } from '@renderer/features/orders/details/payment-dialog';
import { InvoicesScreen } from '@renderer/features/orders/invoices/list/invoices-screen';

export default function InvoicesRoute(): ReactNode {
  return (
    <InvoicesScreen
      renderPayment={(order, onClose) => <PaymentDialog order={order} onClose={onClose} />}
    />
  );
}
