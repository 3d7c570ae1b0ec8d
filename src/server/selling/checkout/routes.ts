import { offersBody, offersSchema } from '@shared/api/delivery/offers';
import { idempotencyHeaders } from '@shared/api/rules/fields';
import {
  attemptBody,
  attemptOutcomeSchema,
  newOrderBody,
  orderAnswerSchema,
} from '@shared/api/sales/orders';
import { callerAddressOf } from '@server/platform/access/caller-address';
import { accountOf } from '@server/platform/access/callers';
import type { EnvContext } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { repeatableOf } from '@server/platform/requests/idempotency';
import { guardGuesses, guesserOf } from '@server/sales/discounts/guard-guesses';
import { closeAttempt } from './close-attempt';
import { listOffers } from './list-offers';
import { placeOrder } from './place-order';

export function checkoutRoutes(app: Api, shop: EnvContext): void {
  app.post(
    '/api/delivery-offers',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The ways in which a cart can go to an address, with their prices and times',
        body: offersBody,
        response: { 200: offersSchema },
      },
    },
    async (request) => {
      const { body } = request;
      if (body.discountCode) await guardGuesses(shop, guesserOf(request), body.discountCode);
      return listOffers(shop, body, request.account);
    },
  );

  app.post(
    '/api/orders',
    {
      config: { access: 'account' },
      schema: {
        summary: "Place an order at the shop's prices",
        headers: idempotencyHeaders,
        body: newOrderBody,
        response: { 201: orderAnswerSchema },
      },
    },
    async (request, reply) => {
      const account = accountOf(request);
      const { body } = request;
      if (body.discountCode) await guardGuesses(shop, guesserOf(request), body.discountCode);
      const shopper = {
        userId: account.id,
        language: request.locale.language,
        network: callerAddressOf(request),
      };
      const answer = await placeOrder(shop, shopper, body, repeatableOf(request, account.id));
      return reply.status(201).send(answer);
    },
  );

  app.post(
    '/api/orders/close-attempt',
    {
      config: { access: 'account' },
      schema: {
        summary: 'Find the order that a key placed. If there is none, the key can place none later',
        body: attemptBody,
        response: { 200: attemptOutcomeSchema },
      },
    },
    (request) => closeAttempt(shop, accountOf(request), request.body.key),
  );
}
