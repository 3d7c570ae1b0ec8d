import { productSelectionBody } from '@shared/api/catalogue/product-bulk';
import { customerExportBody } from '@shared/api/people/customers';
import { orderSelectionBody } from '@shared/api/selling/desk';
import type { SearchContext } from '@server/catalogue/search/live-index';
import { accountOf } from '@server/platform/access/callers';
import type { Api } from '@server/platform/http/api';
import { csvResponse, sendCsv } from '@server/platform/sheets/csv/csv-file';
import { exportCustomers } from './export-customers';
import { exportSelectedOrders } from './export-orders';
import { exportSelectedProducts } from './export-products';

export function exportRoutes(app: Api, shop: SearchContext): void {
  app.post(
    '/api/orders/export',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'A selection of orders as CSV, one row an order',
        body: orderSelectionBody,
        response: csvResponse,
      },
    },
    async (request, reply) =>
      sendCsv(reply, 'orders', await exportSelectedOrders(shop, request.body, accountOf(request))),
  );

  app.post(
    '/api/customers/export',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Customers as CSV, one row each. An empty filter gives all',
        body: customerExportBody,
        response: csvResponse,
      },
    },
    async (request, reply) =>
      sendCsv(
        reply,
        'customers',
        await exportCustomers(shop, request.body.filter, accountOf(request)),
      ),
  );

  app.post(
    '/api/products/export',
    {
      config: { access: 'admin' },
      schema: {
        summary:
          'Products as CSV that can be imported, one row a variant. An empty filter gives all',
        body: productSelectionBody,
        response: csvResponse,
      },
    },
    async (request, reply) =>
      sendCsv(reply, 'products', await exportSelectedProducts(shop, request.body)),
  );
}
