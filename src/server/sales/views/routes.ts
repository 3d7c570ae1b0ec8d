import { z } from 'zod';
import { idParams } from '@shared/api/rules/fields';
import { pageQuery } from '@shared/api/rules/paging';
import {
  deadlineAnswerSchema,
  listedOrderSchema,
  orderListQuery,
  orderSchema,
} from '@shared/api/sales/orders';
import { accountOf, payerOf } from '@server/platform/access/callers';
import { PAYING } from '@server/platform/access/route-access';
import type { EnvContext } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { withPageHeaders } from '@server/platform/http/lists/page-headers';
import { sendInPieces } from '@server/platform/http/lists/send-in-pieces';
import { getDeadline } from '@server/sales/orders/payment-deadlines';
import { getOrderFor, listAllOrders, listOwnOrders } from './find-orders';
import { viewOrder } from './order-view';

export function orderRoutes(app: Api, shop: EnvContext): void {
  const { read } = shop.db;

  app.get(
    '/api/orders/mine',
    {
      config: { access: 'account' },
      schema: {
        summary: 'Your orders, newest first',
        querystring: pageQuery,
        response: { 200: z.array(orderSchema) },
      },
    },
    async (request, reply) =>
      sendInPieces(reply, await listOwnOrders(read, accountOf(request).id, request.query)),
  );

  app.get(
    '/api/orders/all',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'List all orders',
        querystring: orderListQuery,
        response: { 200: z.array(listedOrderSchema) },
      },
    },
    async ({ query }, reply) => withPageHeaders(reply, await listAllOrders(read, query)),
  );

  app.get(
    '/api/orders/:id',
    {
      config: PAYING,
      schema: {
        summary: 'One order. Customers and links see only their own',
        params: idParams,
        response: { 200: orderSchema },
      },
    },
    async (request) =>
      viewOrder(read, await getOrderFor(read, request.params.id, payerOf(request))),
  );

  app.get(
    '/api/orders/:id/deadline',
    {
      config: PAYING,
      schema: {
        summary: 'When an order will be cancelled if it is still not paid',
        params: idParams,
        response: { 200: deadlineAnswerSchema },
      },
    },
    async (request) => {
      const order = await getOrderFor(read, request.params.id, payerOf(request));
      return { deadline: await getDeadline(shop, order.id) };
    },
  );
}
