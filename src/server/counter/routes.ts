import { saleBody } from '@shared/schemas/counter';
import { idempotencyHeaders } from '@shared/schemas/fields';
import { orderAnswerSchema, orderSchema } from '@shared/schemas/orders';
import { pageQuery } from '@shared/schemas/paging';
import { accountOf } from '../http/access';
import type { Api } from '../http/api';
import { deviceNameOf } from '../http/device-name';
import { withPageHeaders } from '../http/page-headers';
import { repeatableOf } from '../idempotency';
import type { Shop } from '../shop';
import { ringUpSale } from './ring-up-sale';
import { listWaitingOrders } from './waiting-orders';

export function counterRoutes(app: Api, shop: Shop): void {
  app.post(
    '/api/counter/sales',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Ring up a walk-in sale: placed, paid and handed over in one step',
        headers: idempotencyHeaders,
        body: saleBody,
        response: { 201: orderAnswerSchema },
      },
    },
    async (request, reply) => {
      const staff = accountOf(request);
      const sale = { ...request.body, device: deviceNameOf(request) };
      const answer = await ringUpSale(shop, sale, staff, repeatableOf(request, staff.id));
      return reply.status(201).send(answer);
    },
  );

  app.get(
    '/api/counter/waiting',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The kiosk orders that have not been collected, oldest first',
        querystring: pageQuery,
        response: { 200: orderSchema.array() },
      },
    },
    async ({ query }, reply) =>
      withPageHeaders(reply, await listWaitingOrders(shop.db.read, query)),
  );
}
