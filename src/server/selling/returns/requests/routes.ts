import { idParams } from '@shared/api/rules/fields';
import {
  acceptanceBody,
  openRequestsSchema,
  refusalBody,
  requestAnswerSchema,
  requestParams,
  returnRequestBody,
} from '@shared/api/sales/returns';
import { accountOf, payerOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { listOpenRequests } from '@server/sales/changes/returns/request-rows';
import { getOrderFor } from '@server/sales/views/find-orders';
import { answerRequest } from './answer-request';
import { askForReturn } from './ask-for-return';

export function requestRoutes(app: Api, shop: Context): void {
  const { read } = shop.db;

  app.get(
    '/api/return-requests',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The oldest 500 requests for a return that wait for an answer',
        response: { 200: openRequestsSchema },
      },
    },
    () => listOpenRequests(read),
  );

  app.post(
    '/api/orders/:id/return-requests',
    {
      config: { access: 'payer' },
      schema: {
        summary: 'Ask to return goods of your own order',
        params: idParams,
        body: returnRequestBody,
        response: { 201: requestAnswerSchema },
      },
    },
    async (request, reply) => {
      const viewer = payerOf(request);
      const order = await getOrderFor(read, request.params.id, viewer);
      return reply.status(201).send(await askForReturn(shop, order.id, request.body, viewer));
    },
  );

  app.post(
    '/api/orders/:id/return-requests/:requestId/withdraw',
    {
      config: { access: 'payer' },
      schema: {
        summary: 'Withdraw a request for a return. Nobody is mailed',
        params: requestParams,
        response: { 200: requestAnswerSchema },
      },
    },
    async (request) => {
      const viewer = payerOf(request);
      await getOrderFor(read, request.params.id, viewer);
      return answerRequest(shop, request.params, { status: 'withdrawn', answer: '' }, viewer);
    },
  );

  app.post(
    '/api/orders/:id/return-requests/:requestId/accept',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Accept a request for a return, and mail the customer',
        params: requestParams,
        body: acceptanceBody,
        response: { 200: requestAnswerSchema },
      },
    },
    (request) =>
      answerRequest(
        shop,
        request.params,
        { status: 'accepted', answer: request.body.instructions },
        accountOf(request),
      ),
  );

  app.post(
    '/api/orders/:id/return-requests/:requestId/decline',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Decline a request for a return, and mail the customer why',
        params: requestParams,
        body: refusalBody,
        response: { 200: requestAnswerSchema },
      },
    },
    (request) =>
      answerRequest(
        shop,
        request.params,
        { status: 'declined', answer: request.body.reason },
        accountOf(request),
      ),
  );
}
