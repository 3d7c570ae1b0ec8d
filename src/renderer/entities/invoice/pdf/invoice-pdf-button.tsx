import { DownloadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Invoice } from '@shared/api/sales/invoices';
import { invoiceFileName, invoiceTitle } from '@shared/orders/word-invoice';
import { t } from '@shared/words/say';
import { saveDownload } from '@renderer/lib/http/save-download';

interface InvoicePdfButtonProps {
  invoice: Pick<Invoice, '_id' | 'kind' | 'label'>;
}

export function InvoicePdfButton({ invoice }: InvoicePdfButtonProps): ReactNode {
  const save = useMutation({
    mutationFn: () =>
      saveDownload(invoiceFileName(invoice), { url: `/api/invoices/${invoice._id}/pdf` }),
  });
  return (
    <Button
      size="small"
      icon={<DownloadOutlined aria-hidden />}
      aria-label={t('Save {document} as PDF', { document: invoiceTitle(invoice) })}
      loading={save.isPending}
      onClick={() => save.mutate()}
    >
      {t('PDF')}
    </Button>
  );
}
