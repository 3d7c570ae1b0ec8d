import { selectionBody } from '@shared/schemas/desk';
import { accountOf } from '../http/access';
import type { Api } from '../http/api';
import type { Shop } from '../shop';
import { csvResponse, sendCsv } from './csv-file';
import { exportSelectedOrders } from './export-orders';

export function exportRoutes(app: Api, shop: Shop): void {
  app.post(
    '/api/orders/export',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'A selection of orders as CSV, one row an order',
        body: selectionBody,
        response: csvResponse,
      },
    },
    async (request, reply) =>
      sendCsv(reply, 'orders', await exportSelectedOrders(shop, request.body, accountOf(request))),
  );
}
