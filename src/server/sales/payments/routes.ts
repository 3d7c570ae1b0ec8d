import {
  id,
  idempotencyHeaders,
  idParams,
  messageSchema,
  onlyLoaded,
} from '@shared/api/rules/fields';
import { orderAnswerSchema } from '@shared/api/sales/orders';
import { orderLinkBody, orderLinkSchema } from '@shared/api/sales/payments';
import { orderPaymentBody } from '@shared/api/selling/counter';
import { msg } from '@shared/words/phrase';
import { accountOf } from '@server/platform/access/callers';
import { deviceNameOf } from '@server/platform/access/device-name';
import type { ListeningContext } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { repeatableOf } from '@server/platform/requests/idempotency';
import { getOrderFor } from '@server/sales/views/find-orders';
import { takeCounterPayment } from './counter-payment';
import { revokeLinks, shareOrderLink } from './order-links';
import { voidPayment } from './void-payment';

export function paymentRoutes(app: Api, shop: ListeningContext): void {
  app.post(
    '/api/orders/:id/payments',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Record a payment or a deposit: in cash, by card terminal or by bank transfer',
        params: idParams,
        headers: idempotencyHeaders,
        body: orderPaymentBody,
        response: { 200: orderAnswerSchema },
      },
    },
    (request) => {
      const staff = accountOf(request);
      const payment = {
        ...request.body,
        orderId: request.params.id,
        device: deviceNameOf(request),
      };
      return takeCounterPayment(shop, payment, staff, repeatableOf(request, staff.id));
    },
  );

  app.post(
    '/api/orders/:id/payments/:paymentId/void',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Take back a counter payment that was recorded by mistake',
        params: idParams.extend({ paymentId: id }),
        body: onlyLoaded,
        response: { 200: orderAnswerSchema },
      },
    },
    (request) => voidPayment(shop, { ...request.params, ...request.body }, accountOf(request)),
  );

  app.post(
    '/api/orders/:id/link',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Make a lasting link with which the customer follows and pays this one order',
        params: idParams,
        body: orderLinkBody.nullish(),
        response: { 201: orderLinkSchema },
      },
    },
    async (request, reply) => {
      const staff = accountOf(request);
      const order = await getOrderFor(shop.db.read, request.params.id, staff);
      return reply.status(201).send(await shareOrderLink(shop, order, request.body ?? {}, staff));
    },
  );

  app.delete(
    '/api/orders/:id/link',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'End all links to an order',
        params: idParams,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      const staff = accountOf(request);
      await revokeLinks(shop, await getOrderFor(shop.db.read, request.params.id, staff), staff);
      return { message: msg('No link opens this order any more') };
    },
  );
}
