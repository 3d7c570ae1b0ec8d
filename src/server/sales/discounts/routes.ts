import { z } from 'zod';
import { idParams, messageSchema, onlyLoaded } from '@shared/api/rules/fields';
import {
  discountCheckBody,
  discountListQuery,
  discountSchema,
  discountTermsSchema,
  discountUpdateBody,
  newDiscountBody,
} from '@shared/api/sales/discounts';
import { msg } from '@shared/words/phrase';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { withPageHeaders } from '@server/platform/http/lists/page-headers';
import { guardGuesses, guesserOf } from './guard-guesses';
import { createDiscount, deleteDiscount, getDiscount } from './manage-discounts';
import { listDiscounts, updateDiscount } from './manage-discounts';
import { checkDiscount } from './use-discount';

export function discountRoutes(app: Api, shop: Context): void {
  app.post(
    '/api/discounts/check',
    {
      config: { access: 'public' },
      schema: {
        summary: "A code's terms, if you can use it now",
        body: discountCheckBody,
        response: { 200: discountTermsSchema },
      },
    },
    async (request) => {
      const { code } = request.body;
      await guardGuesses(shop, guesserOf(request), code);
      return checkDiscount(shop, { code, userId: request.account?.id ?? null, at: shop.now() });
    },
  );

  app.get(
    '/api/discounts',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'List the discount codes, newest first',
        querystring: discountListQuery,
        response: { 200: z.array(discountSchema) },
      },
    },
    async ({ query }, reply) => withPageHeaders(reply, await listDiscounts(shop, query)),
  );

  app.post(
    '/api/discounts',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Create a discount code',
        body: newDiscountBody,
        response: { 201: discountSchema },
      },
    },
    async (request, reply) =>
      reply.status(201).send(await createDiscount(shop, request.body, accountOf(request))),
  );

  app.get(
    '/api/discounts/:id',
    {
      config: { access: 'admin' },
      schema: { summary: 'One discount code', params: idParams, response: { 200: discountSchema } },
    },
    ({ params }) => getDiscount(shop, params.id),
  );

  app.put(
    '/api/discounts/:id',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Change the fields sent. Orders keep the discount that they got',
        params: idParams,
        body: discountUpdateBody,
        response: { 200: discountSchema },
      },
    },
    (request) => updateDiscount(shop, request.params.id, request.body, accountOf(request)),
  );

  app.delete(
    '/api/discounts/:id',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Delete a discount code. Its orders stay',
        params: idParams,
        body: onlyLoaded,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await deleteDiscount(shop, request.params.id, request.body ?? {}, accountOf(request));
      return { message: msg('Discount code deleted') };
    },
  );
}
