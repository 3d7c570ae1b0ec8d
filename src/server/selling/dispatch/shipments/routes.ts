import type { FastifyRequest } from 'fastify';
import {
  idempotencyHeaders,
  idParams,
  messageSchema,
  onlyLoaded,
  type OnlyLoaded,
} from '@shared/api/rules/fields';
import { stepAnswerSchema } from '@shared/api/sales/orders';
import { newShipmentBody, shipmentParams, slipsBody } from '@shared/api/sales/shipments';
import { msg } from '@shared/words/phrase';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { repeatableOf } from '@server/platform/requests/idempotency';
import { callOffParcel, deliverParcel } from './follow-parcel';
import { noteSlips } from './note-slips';
import type { StepCall } from './order-step';
import { shipGoods } from './ship-goods';

function callOf(
  request: Pick<FastifyRequest, 'account'> &
    Parameters<typeof repeatableOf>[0] & {
      params: { id: string };
      body: OnlyLoaded | null | undefined;
    },
): StepCall {
  const author = accountOf(request);
  const repeatable = repeatableOf(request, author.id);
  return { orderId: request.params.id, author, repeatable, loaded: request.body?.loaded };
}

export function shipmentRoutes(app: Api, shop: Context): void {
  app.post(
    '/api/orders/slips',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Say how many units printed slips list, so that no bulk step ships more',
        body: slipsBody,
        response: { 200: messageSchema },
      },
    },
    async ({ body }) => {
      await noteSlips(shop, body);
      return { message: msg('Slips noted') };
    },
  );

  app.post(
    '/api/orders/:id/shipments',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Ship some or all of an order as one parcel. A pickup is handed over',
        params: idParams,
        headers: idempotencyHeaders,
        body: newShipmentBody,
        response: { 201: stepAnswerSchema },
      },
    },
    async (request, reply) =>
      reply.status(201).send(await shipGoods(shop, callOf(request), request.body)),
  );

  app.post(
    '/api/orders/:id/shipments/:shipmentId/deliver',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Mark one shipment delivered',
        params: shipmentParams,
        headers: idempotencyHeaders,
        body: onlyLoaded,
        response: { 200: stepAnswerSchema },
      },
    },
    (request) => deliverParcel(shop, callOf(request), request.params.shipmentId),
  );

  app.post(
    '/api/orders/:id/shipments/:shipmentId/call-off',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Call off a shipment that has left. Its goods are to pack again',
        params: shipmentParams,
        headers: idempotencyHeaders,
        body: onlyLoaded,
        response: { 200: stepAnswerSchema },
      },
    },
    (request) => callOffParcel(shop, callOf(request), request.params.shipmentId),
  );
}
