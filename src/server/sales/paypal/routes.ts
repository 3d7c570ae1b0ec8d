import { z } from 'zod';
import { idempotencyHeaders, idParams } from '@shared/api/rules/fields';
import { orderAnswerSchema } from '@shared/api/sales/orders';
import {
  payLinkSchema,
  paypalKeySchema,
  paypalOrderSchema,
  protectionSchema,
} from '@shared/api/sales/payments';
import { caseParams, paypalCaseSchema, paypalStatusSchema } from '@shared/api/sales/payments';
import { settlementBody } from '@shared/api/sales/payments';
import { accountOf, keyOwnerOf, payerOf } from '@server/platform/access/callers';
import { PAYING } from '@server/platform/access/route-access';
import type { ListeningContext } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { onceAcrossWrites, repeatableOf } from '@server/platform/requests/idempotency';
import { issuePayLink } from '@server/sales/payments/pay-links';
import { getOrderFor } from '@server/sales/views/find-orders';
import { inPresentShape } from '@server/sales/views/repeated-answer';
import { getPayPalStatus, testAccount } from './account/check-account';
import type { PayPalContext } from './api/connection';
import { findCases } from './cases/find-cases';
import { settleCase } from './cases/settle-case';
import { ensurePayableByPayPal, getPayPalKey, offerPayment } from './payments/offer-payment';
import { takePayment } from './payments/take-payment';
import { getProtection } from './protection/gaps';

export function paypalRoutes(app: Api, shop: PayPalContext & ListeningContext): void {
  const { db } = shop;

  app.get(
    '/api/keys/paypal',
    {
      config: PAYING,
      schema: { summary: "The client id for PayPal's buttons", response: { 200: paypalKeySchema } },
    },
    () => getPayPalKey(shop),
  );

  app.post(
    '/api/orders/:id/paypal-orders',
    {
      config: PAYING,
      schema: {
        summary: 'Create a PayPal order for the shopper to approve',
        params: idParams,
        response: { 201: paypalOrderSchema },
      },
    },
    async (request, reply) => {
      const author = payerOf(request);
      const order = await getOrderFor(db.read, request.params.id, author);
      const offer = await offerPayment(shop, request.log, order, author);
      return reply.status(201).send(offer);
    },
  );

  app.put(
    '/api/orders/:id/pay',
    {
      config: PAYING,
      schema: {
        summary: 'Capture an approved PayPal order, and verify it',
        params: idParams,
        headers: idempotencyHeaders,
        body: paypalOrderSchema,
        response: { 200: orderAnswerSchema },
      },
    },
    async (request) => {
      const payer = payerOf(request);
      const order = await getOrderFor(db.read, request.params.id, payer);
      const repeatable = repeatableOf(request, keyOwnerOf(payer));
      const answer = await onceAcrossWrites(shop, repeatable, () =>
        takePayment(shop, request.log, order, request.body.id),
      );
      return inPresentShape(db.read, answer);
    },
  );

  app.post(
    '/api/orders/:id/pay-link',
    {
      config: { access: 'payer' },
      schema: {
        summary: 'Make a short-lived token that can see and pay this one order',
        params: idParams,
        response: { 201: payLinkSchema },
      },
    },
    async (request, reply) => {
      const payer = payerOf(request);
      const order = await getOrderFor(db.read, request.params.id, payer);
      await ensurePayableByPayPal(shop, order);
      return reply.status(201).send(await issuePayLink(shop, order.id, payer));
    },
  );

  app.get(
    '/api/paypal/status',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'What is wrong with the PayPal account, and the money that is unsettled there',
        response: { 200: paypalStatusSchema },
      },
    },
    () => getPayPalStatus(shop),
  );

  app.post(
    '/api/paypal/test',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Ask PayPal whether it would take a payment for the shop',
        response: { 200: paypalStatusSchema },
      },
    },
    (request) => testAccount(shop, request.log),
  );

  app.get(
    '/api/orders/:id/paypal-cases',
    {
      config: { access: 'staff' },
      schema: {
        summary: "An order's unsettled payment, refunds or dispute, each with what to do",
        params: idParams,
        response: { 200: z.array(paypalCaseSchema) },
      },
    },
    async (request) => {
      const order = await getOrderFor(db.read, request.params.id, accountOf(request));
      return findCases(shop, db.read, order.id);
    },
  );

  app.get(
    '/api/orders/:id/paypal-protection',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The tracking that PayPal has of an order, and what its seller protection lacks',
        params: idParams,
        response: { 200: protectionSchema },
      },
    },
    async (request) =>
      getProtection(db.read, await getOrderFor(db.read, request.params.id, accountOf(request))),
  );

  app.post(
    '/api/orders/:id/paypal-cases/:caseId/settle',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Record by hand how a case ended at PayPal',
        params: caseParams,
        body: settlementBody,
        response: { 200: orderAnswerSchema },
      },
    },
    (request) => settleCase(shop, request.log, request.params, request.body, accountOf(request)),
  );
}
