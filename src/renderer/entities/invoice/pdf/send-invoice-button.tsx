import { MailOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Invoice } from '@shared/api/sales/invoices';
import { invoiceTitle } from '@shared/orders/word-invoice';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { http } from '@renderer/lib/http/http';
import { toast } from '@renderer/lib/state/toast';

/** Mails it to the customer. A shop without e-mail has no such button. */
export function SendInvoiceButton({
  invoice,
}: {
  invoice: Pick<Invoice, '_id' | 'kind' | 'label'>;
}): ReactNode {
  const send = useMutation({
    mutationFn: async () =>
      (await http.post<{ message: string }>(`/api/invoices/${invoice._id}/send`)).data,
    onSuccess: ({ message }) => toast.success(message),
  });
  if (!useShop().sendsMail) return null;
  return (
    <Button
      size="small"
      icon={<MailOutlined aria-hidden />}
      aria-label={t('Send {document} to the customer', { document: invoiceTitle(invoice) })}
      loading={send.isPending}
      onClick={() => send.mutate()}
    >
      {t('Send')}
    </Button>
  );
}
