import {
  deskOrderBody,
  deskPricingBody,
  deskPricingSchema,
  termsBody,
} from '@shared/api/desk-orders/desk-orders';
import { idempotencyHeaders, idParams } from '@shared/api/rules/fields';
import { orderAnswerSchema } from '@shared/api/sales/orders';
import { accountOf } from '@server/platform/access/callers';
import { deviceNameOf } from '@server/platform/access/device-name';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { repeatableOf } from '@server/platform/requests/idempotency';
import { placeDeskOrder } from './place-desk-order';
import { previewDeskOrder } from './preview-order';
import { putOnAccount } from './put-on-account';
import { quoteRoutes } from './quotes/routes';

export function deskOrderRoutes(app: Api, shop: Context): void {
  const config = { access: 'staff' } as const;

  app.post(
    '/api/desk-orders/price',
    {
      config,
      schema: {
        summary: 'Price an order that staff are typing, and tell what would refuse it',
        body: deskPricingBody,
        response: { 200: deskPricingSchema },
      },
    },
    (request) => previewDeskOrder(shop, request.body, accountOf(request).id),
  );

  app.post(
    '/api/desk-orders',
    {
      config,
      schema: {
        summary: 'Place an order for a customer, and take any payment with it',
        headers: idempotencyHeaders,
        body: deskOrderBody,
        response: { 201: orderAnswerSchema },
      },
    },
    async (request, reply) => {
      const staff = accountOf(request);
      const order = { ...request.body, device: deviceNameOf(request) };
      const answer = await placeDeskOrder(shop, order, staff, repeatableOf(request, staff.id));
      return reply.status(201).send(answer);
    },
  );

  app.put(
    '/api/orders/:id/terms',
    {
      config,
      schema: {
        summary: 'Put an order that owes on account, or change its due date',
        headers: idempotencyHeaders,
        params: idParams,
        body: termsBody,
        response: { 200: orderAnswerSchema },
      },
    },
    (request) => {
      const staff = accountOf(request);
      return putOnAccount(
        shop,
        request.params.id,
        request.body,
        staff,
        repeatableOf(request, staff.id),
      );
    },
  );

  quoteRoutes(app, shop);
}
