import { idempotencyHeaders, idParams } from '@shared/api/rules/fields';
import { refundAnswerSchema } from '@shared/api/sales/orders';
import { orderReturnsSchema, returnBody, returnQuoteSchema } from '@shared/api/sales/returns';
import { isStaff, payerOf } from '@server/platform/access/callers';
import type { Api } from '@server/platform/http/api';
import { loadRequests } from '@server/sales/changes/returns/request-rows';
import { viewReturns } from '@server/sales/changes/returns/return-view';
import type { PayPalContext } from '@server/sales/paypal/api/connection';
import { getOrderFor } from '@server/sales/views/find-orders';
import { callerOf } from '@server/selling/refunding/caller';
import { findRequestable, obstacleToAsking } from './requests/requestable';
import { requestRoutes } from './requests/routes';
import { quoteReturn, takeReturn } from './take-return';

export function returnRoutes(app: Api, shop: PayPalContext): void {
  const { read } = shop.db;

  app.post(
    '/api/orders/:id/returns',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Record a return or an exchange. A dry run answers 200 with the amounts',
        params: idParams,
        headers: idempotencyHeaders,
        body: returnBody,
        response: { 200: returnQuoteSchema, 201: refundAnswerSchema },
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      const caller = callerOf(request);
      if (body.dryRun) return quoteReturn(shop, params.id, body, caller.account);
      return reply.status(201).send(await takeReturn(shop, params.id, body, caller));
    },
  );

  app.get(
    '/api/orders/:id/returns',
    {
      config: { access: 'payer' },
      schema: {
        summary: "An order's returns and exchanges, and its customer's requests for one",
        params: idParams,
        response: { 200: orderReturnsSchema },
      },
    },
    async (request) => {
      const viewer = payerOf(request);
      const order = await getOrderFor(read, request.params.id, viewer);

      const requests = await loadRequests(read, order.id);
      return {
        returns: await viewReturns(read, order, isStaff(viewer)),
        requests,
        requestable: obstacleToAsking(order, requests)
          ? []
          : await findRequestable(read, order, shop.now()),
      };
    },
  );

  requestRoutes(app, shop);
}
