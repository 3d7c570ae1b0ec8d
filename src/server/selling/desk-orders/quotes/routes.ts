import { z } from 'zod';
import { quoteBody, quoteListQuery, quoteSchema } from '@shared/api/desk-orders/quotes';
import { idempotencyHeaders, idParams, messageSchema, onlyLoaded } from '@shared/api/rules/fields';
import { msg } from '@shared/words/phrase';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { withPageHeaders } from '@server/platform/http/lists/page-headers';
import { repeatableOf } from '@server/platform/requests/idempotency';
import { getQuote, listQuotes } from './find-quotes';
import { deleteQuote, saveQuote } from './manage-quotes';

export function quoteRoutes(app: Api, shop: Context): void {
  const config = { access: 'staff' } as const;

  app.get(
    '/api/quotes',
    {
      config,
      schema: {
        summary: 'Quotes, newest first',
        querystring: quoteListQuery,
        response: { 200: z.array(quoteSchema) },
      },
    },
    async ({ query }, reply) => withPageHeaders(reply, await listQuotes(shop, query)),
  );

  app.post(
    '/api/quotes',
    {
      config,
      schema: {
        summary: 'Save a quote, which holds no stock',
        headers: idempotencyHeaders,
        body: quoteBody,
        response: { 201: quoteSchema },
      },
    },
    async (request, reply) => {
      const staff = accountOf(request);
      const saved = await saveQuote(
        shop,
        null,
        request.body,
        staff,
        repeatableOf(request, staff.id),
      );
      return reply.status(201).send(saved);
    },
  );

  app.get(
    '/api/quotes/:id',
    { config, schema: { summary: 'One quote', params: idParams, response: { 200: quoteSchema } } },
    ({ params }) => getQuote(shop.db.read, params.id, shop.now()),
  );

  app.put(
    '/api/quotes/:id',
    {
      config,
      schema: {
        summary: 'Replace a quote that has not become an order',
        params: idParams,
        body: quoteBody,
        response: { 200: quoteSchema },
      },
    },
    (request) => saveQuote(shop, request.params.id, request.body, accountOf(request), null),
  );

  app.delete(
    '/api/quotes/:id',
    {
      config,
      schema: {
        summary: 'Delete a quote that has not become an order',
        params: idParams,
        body: onlyLoaded,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await deleteQuote(shop, request.params.id, request.body ?? {}, accountOf(request));
      return { message: msg('Quote deleted') };
    },
  );
}
