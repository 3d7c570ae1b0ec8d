import { z } from 'zod';
import { idParams, messageSchema } from '@shared/api/rules/fields';
import { invoiceFilesBody } from '@shared/api/sales/invoices';
import { accountOf, payerOf } from '@server/platform/access/callers';
import type { Api } from '@server/platform/http/api';
import type { InvoiceDrawingContext } from './invoice-drawer';
import { getInvoiceFor, zipInvoices } from './invoice-files';
import { sendInvoice } from './send-invoice';

const fileOf = (type: string) => ({ 200: { content: { [type]: { schema: z.unknown() } } } });

const attachment = (name: string): string =>
  `attachment; filename="${name.replace(/[^\w.-]/g, '_')}"`;

export function invoiceFileRoutes(app: Api, shop: InvoiceDrawingContext): void {
  app.get(
    '/api/invoices/:id/pdf',
    {
      config: { access: 'payer' },
      schema: {
        summary: 'An invoice or credit note as a PDF. Customers and order links get only their own',
        params: idParams,
        response: fileOf('application/pdf'),
      },
    },
    async (request, reply) => {
      const { invoice } = await getInvoiceFor(shop.db.read, request.params.id, payerOf(request));
      const { name, bytes } = await shop.invoiceDrawer.draw(invoice);
      return reply
        .type('application/pdf')
        .header('content-disposition', attachment(name))
        .send(Buffer.from(bytes));
    },
  );

  app.post(
    '/api/invoices/pdfs',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Many invoices and credit notes as a ZIP file of PDFs',
        body: invoiceFilesBody,
        response: fileOf('application/zip'),
      },
    },
    async ({ body }, reply) => {
      const file = await zipInvoices(shop, body.ids);
      return reply
        .type('application/zip')
        .header('content-disposition', attachment('invoices.zip'))
        .send(file);
    },
  );

  app.post(
    '/api/invoices/:id/send',
    {
      config: { access: 'staff' },
      schema: {
        summary: "Mail an invoice or credit note to its order's address",
        params: idParams,
        response: { 200: messageSchema },
      },
    },
    async (request) => ({
      message: await sendInvoice(shop, request.params.id, accountOf(request)),
    }),
  );
}
