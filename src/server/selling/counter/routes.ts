import { idempotencyHeaders } from '@shared/api/rules/fields';
import { pageQuery } from '@shared/api/rules/paging';
import { orderAnswerSchema, orderSchema } from '@shared/api/sales/orders';
import { saleBody, uncollectedOrderSchema, waitingQuery } from '@shared/api/selling/counter';
import { accountOf } from '@server/platform/access/callers';
import { deviceNameOf } from '@server/platform/access/device-name';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { withPageHeaders } from '@server/platform/http/lists/page-headers';
import { repeatableOf } from '@server/platform/requests/idempotency';
import { ringUpSale } from './ring-up-sale';
import { listUncollectedOrders, listWaitingOrders } from './waiting-orders';

export function counterRoutes(app: Api, shop: Context): void {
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
        summary:
          'Kiosk orders, and web pickups that are ready, until they are collected. Oldest first',
        querystring: waitingQuery,
        response: { 200: orderSchema.array() },
      },
    },
    async ({ query }, reply) =>
      withPageHeaders(reply, await listWaitingOrders(shop.db.read, query)),
  );

  app.get(
    '/api/counter/uncollected',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The web pickups that nobody came for in time, oldest first',
        querystring: pageQuery,
        response: { 200: uncollectedOrderSchema.array() },
      },
    },
    async ({ query }, reply) => withPageHeaders(reply, await listUncollectedOrders(shop, query)),
  );
}
