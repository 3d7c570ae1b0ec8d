import { idempotencyHeaders } from '@shared/api/rules/fields';
import {
  guestAttemptBody,
  guestAttemptOutcomeSchema,
  guestOrderAnswerSchema,
  guestOrderBody,
} from '@shared/api/selling/guest-orders';
import { callerAddressOf } from '@server/platform/access/caller-address';
import type { EnvContext } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { repeatableOf } from '@server/platform/requests/idempotency';
import { guardGuesses } from '@server/sales/discounts/guard-guesses';
import { closeGuestAttempt, placeGuestOrder } from './place-guest-order';

/** The answer holds the order's link, which is as secret as a password. */
const GIVES_LINK = { access: 'public', takesPassword: true } as const;

export function guestRoutes(app: Api, shop: EnvContext): void {
  app.post(
    '/api/guest-orders',
    {
      config: GIVES_LINK,
      schema: {
        summary: 'Place an order without an account',
        headers: idempotencyHeaders,
        body: guestOrderBody,
        response: { 201: guestOrderAnswerSchema },
      },
    },
    async (request, reply) => {
      const { body, locale } = request;
      const network = callerAddressOf(request);
      if (body.discountCode)
        await guardGuesses(shop, { account: null, address: network }, body.discountCode);
      const guest = {
        language: locale.language,
        network,
        repeatable: repeatableOf(request, body.email),
      };
      return reply.status(201).send(await placeGuestOrder(shop, body, guest));
    },
  );

  app.post(
    '/api/guest-orders/close-attempt',
    {
      config: GIVES_LINK,
      schema: {
        summary:
          "Find the order that a guest's key placed. If there is none, the key can place none later",
        body: guestAttemptBody,
        response: { 200: guestAttemptOutcomeSchema },
      },
    },
    (request) => closeGuestAttempt(shop, request.body, callerAddressOf(request)),
  );
}
