import { z } from 'zod';
import {
  customerListQuery,
  customerSchema,
  customerUpdateBody,
  newCustomerBody,
} from '@shared/api/people/customers';
import { idParams } from '@shared/api/rules/fields';
import { getCustomerRow } from '@server/people/customers/customer-rows';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { withPageHeaders } from '@server/platform/http/lists/page-headers';
import { viewCustomer } from './customer-view';
import { createCustomer, updateCustomer } from './edit-customers';
import { listCustomers } from './list-customers';

export function customerRoutes(app: Api, shop: Context): void {
  app.get(
    '/api/customers',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'List or find customers',
        querystring: customerListQuery,
        response: { 200: z.array(customerSchema) },
      },
    },
    async ({ query }, reply) => withPageHeaders(reply, await listCustomers(shop.db.read, query)),
  );

  app.post(
    '/api/customers',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Add a customer, with no account',
        body: newCustomerBody,
        response: { 201: customerSchema },
      },
    },
    async (request, reply) =>
      reply.status(201).send(await createCustomer(shop, request.body, accountOf(request))),
  );

  app.get(
    '/api/customers/:id',
    {
      config: { access: 'staff' },
      schema: { summary: 'One customer', params: idParams, response: { 200: customerSchema } },
    },
    async ({ params }) => viewCustomer(shop.db.read, await getCustomerRow(shop.db.read, params.id)),
  );

  app.put(
    '/api/customers/:id',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Change the fields sent. Their orders and their account stay as they are',
        params: idParams,
        body: customerUpdateBody,
        response: { 200: customerSchema },
      },
    },
    (request) => updateCustomer(shop, request.params.id, request.body, accountOf(request)),
  );
}
