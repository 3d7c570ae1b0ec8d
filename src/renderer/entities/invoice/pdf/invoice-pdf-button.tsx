import { DownloadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Invoice } from '@shared/api/sales/invoices';
import { invoiceFileName, invoiceTitle } from '@shared/orders/word-invoice';
import { t } from '@shared/words/say';
import { withLink } from '@renderer/lib/http/http';
import { saveDownload } from '@renderer/lib/http/save-download';

interface InvoicePdfButtonProps {
  invoice: Pick<Invoice, '_id' | 'kind' | 'label'>;
  /** For a guest, who has the order's link in place of an account. */
  linkToken?: string;
}

export function InvoicePdfButton({ invoice, linkToken }: InvoicePdfButtonProps): ReactNode {
  const save = useMutation({
    mutationFn: () =>
      saveDownload(invoiceFileName(invoice), {
        url: `/api/invoices/${invoice._id}/pdf`,
        ...withLink(linkToken),
      }),
  });
  return (
    <Button
      size="small"
      icon={<DownloadOutlined aria-hidden />}
      aria-label={t('Save {document} as PDF', { document: invoiceTitle(invoice) })}
      loading={save.isPending}
      onClick={() => save.mutate()}
    >
      PDF
    </Button>
  );
}
