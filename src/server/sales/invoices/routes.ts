import { z } from 'zod';
import { idempotencyHeaders, idParams } from '@shared/api/rules/fields';
import {
  bulkInvoiceAnswerSchema,
  bulkInvoiceBody,
  invoiceAnswerSchema,
  invoiceBody,
  invoiceFilterSchema,
  invoiceListQuery,
  invoicePreviewSchema,
  invoiceSchema,
  invoiceSumsSchema,
  uninvoicedOrderSchema,
} from '@shared/api/sales/invoices';
import { accountOf, payerOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { withPageHeaders } from '@server/platform/http/lists/page-headers';
import type { ProgressFeed } from '@server/platform/http/progress-feed';
import { onceAcrossWrites, repeatableOf } from '@server/platform/requests/idempotency';
import { csvResponse, sendCsv } from '@server/platform/sheets/csv/csv-file';
import { getOrderFor } from '@server/sales/views/find-orders';
import { viewInvoicesOf } from './invoice-view';
import { invoiceMany } from './issuing/invoice-many';
import { invoiceOrder, previewInvoice } from './issuing/invoice-order';
import { exportInvoices } from './listing/invoices-file';
import { listInvoices, listUninvoiced, sumInvoices } from './listing/list-invoices';

export function invoiceRoutes(app: Api, shop: Context, live: ProgressFeed): void {
  const { read } = shop.db;

  app.get(
    '/api/orders/:id/invoices',
    {
      config: { access: 'payer' },
      schema: {
        summary: "An order's invoices and credit notes, oldest first",
        params: idParams,
        response: { 200: z.array(invoiceSchema) },
      },
    },
    async (request) => {
      const order = await getOrderFor(read, request.params.id, payerOf(request));
      return viewInvoicesOf(read, order.id, shop.now());
    },
  );

  app.get(
    '/api/orders/:id/invoice-preview',
    {
      config: { access: 'staff' },
      schema: {
        summary: "What an order's invoice would say",
        params: idParams,
        response: { 200: invoicePreviewSchema },
      },
    },
    async (request) =>
      previewInvoice(shop, await getOrderFor(read, request.params.id, accountOf(request))),
  );

  app.post(
    '/api/orders/:id/invoices',
    {
      config: { access: 'staff' },
      schema: {
        summary: "Issue an order's invoice. If it has one, answer its latest document",
        params: idParams,
        headers: idempotencyHeaders,
        body: invoiceBody.nullish(),
        response: { 200: invoiceAnswerSchema },
      },
    },
    (request) => {
      const staff = accountOf(request);
      const wish = { ...request.body, orderId: request.params.id };
      return invoiceOrder(shop, wish, staff, repeatableOf(request, staff.id));
    },
  );

  app.post(
    '/api/invoices/bulk',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Issue invoices for many orders, skipping those that cannot have one',
        headers: idempotencyHeaders,
        body: bulkInvoiceBody,
        response: { 200: bulkInvoiceAnswerSchema },
      },
    },
    (request) => {
      const staff = accountOf(request);
      return onceAcrossWrites(shop, repeatableOf(request, staff.id), () =>
        invoiceMany(shop, request.body, staff, live.progressFor(staff)),
      );
    },
  );

  app.get(
    '/api/invoices',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'List invoices and credit notes',
        querystring: invoiceListQuery,
        response: { 200: z.array(invoiceSchema) },
      },
    },
    async ({ query }, reply) => withPageHeaders(reply, await listInvoices(shop, query)),
  );

  app.get(
    '/api/invoices/uninvoiced',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'List the orders that are owed on account and have no invoice, soonest due first',
        querystring: invoiceListQuery,
        response: { 200: z.array(uninvoicedOrderSchema) },
      },
    },
    async ({ query }, reply) => withPageHeaders(reply, await listUninvoiced(shop, query)),
  );

  app.get(
    '/api/invoices/sums',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'What is billed, unpaid and overdue under a filter',
        querystring: invoiceFilterSchema.omit({ status: true }),
        response: { 200: invoiceSumsSchema },
      },
    },
    ({ query }) => sumInvoices(shop, query),
  );

  app.get(
    '/api/invoices/export',
    {
      config: { access: 'admin' },
      schema: {
        summary: "The accountant's CSV: a row for each invoice and credit note",
        querystring: invoiceFilterSchema,
        response: csvResponse,
      },
    },
    async (request, reply) =>
      sendCsv(reply, 'invoices', await exportInvoices(shop, request.query, accountOf(request))),
  );
}
