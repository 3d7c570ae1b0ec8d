import { productSchema, scanQuery } from '@shared/api/catalogue/products';
import {
  backorderSchema,
  countBody,
  figuresQuery,
  ledgerEntrySchema,
  productFiguresSchema,
  receiptBody,
  shortageQuery,
  shortageSchema,
  stockAnswerSchema,
  stockLevelSchema,
} from '@shared/api/catalogue/stock';
import { idempotencyHeaders, idParams } from '@shared/api/rules/fields';
import { pageQuery } from '@shared/api/rules/paging';
import { findByScan } from '@server/catalogue/products/scan-products';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { withPageHeaders } from '@server/platform/http/lists/page-headers';
import { repeatableOf } from '@server/platform/requests/idempotency';
import { countStock } from './counting/count-stock';
import { receiveStock } from './counting/receive-stock';
import { getStockLevel, listFigures } from './counting/stock-levels';
import { listShortages } from './holding/shortages';
import { listBackorders } from './holding/waiting-orders';
import { listLedger } from './read-ledger';

export function stockRoutes(app: Api, shop: Context): void {
  const { read } = shop.db;

  app.get(
    '/api/stock/scan',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The products with this barcode or, if there are none, this SKU. Drafts too',
        querystring: scanQuery,
        response: { 200: productSchema.array() },
      },
    },
    ({ query }) => findByScan(read, query.code, { withDrafts: true }),
  );

  app.get(
    '/api/stock/figures',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'What is on hand, held and available of several products',
        querystring: figuresQuery,
        response: { 200: productFiguresSchema.array() },
      },
    },
    ({ query }) => listFigures(read, query.ids),
  );

  app.get(
    '/api/stock/shortages',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The orders that hold units which are not there',
        querystring: shortageQuery,
        response: { 200: shortageSchema.array() },
      },
    },
    ({ query }) => listShortages(read, query),
  );

  app.get(
    '/api/stock/backorders',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The products that orders are waiting for, the longest wait first',
        response: { 200: backorderSchema.array() },
      },
    },
    () => listBackorders(read),
  );

  app.get(
    '/api/products/:id/stock',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'What is on hand, held and available of a product, and where its ledger stands',
        params: idParams,
        response: { 200: stockLevelSchema },
      },
    },
    ({ params }) => getStockLevel(shop, params.id),
  );

  app.get(
    '/api/products/:id/ledger',
    {
      config: { access: 'staff' },
      schema: {
        summary: "Every change of a product's stock, newest first",
        params: idParams,
        querystring: pageQuery,
        response: { 200: ledgerEntrySchema.array() },
      },
    },
    async ({ params, query }, reply) =>
      withPageHeaders(reply, await listLedger(read, params.id, query)),
  );

  app.post(
    '/api/stock/receipts',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Add a delivery to the stock',
        headers: idempotencyHeaders,
        body: receiptBody,
        response: { 200: stockAnswerSchema },
      },
    },
    (request) => {
      const staff = accountOf(request);
      return receiveStock(shop, request.body, staff, repeatableOf(request, staff.id));
    },
  );

  app.post(
    '/api/stock/counts',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Set stock to what was counted, less what has been sold since',
        headers: idempotencyHeaders,
        body: countBody,
        response: { 200: stockAnswerSchema },
      },
    },
    (request) => {
      const staff = accountOf(request);
      return countStock(shop, request.body, staff, repeatableOf(request, staff.id));
    },
  );
}
