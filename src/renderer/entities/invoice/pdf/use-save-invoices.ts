import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { saveDownload } from '@renderer/lib/http/save-download';

/** Saves the invoices with these ids as one ZIP file of PDFs. */
export function useSaveInvoices(): UseMutationResult<void, Error, string[]> {
  return useMutation({
    async mutationFn(ids) {
      const most = LIMITS.invoiceFiles;
      if (ids.length > most)
        throw new Error(t('One file holds up to {most, number} invoices. Choose fewer.', { most }));
      await saveDownload(`${t('Invoices')}.zip`, {
        method: 'POST',
        url: '/api/invoices/pdfs',
        data: { ids },
      });
    },
  });
}
