import { z } from 'zod';
import {
  customerListQuery,
  customerSchema,
  customerUpdateBody,
  duplicateSchema,
  erasureBody,
  erasureSchema,
  mergeBody,
  mergeSchema,
  newCustomerBody,
  orderCustomerBody,
} from '@shared/api/people/customers';
import { personalDataSchema } from '@shared/api/selling/personal-data';
import { idParams } from '@shared/api/rules/fields';
import { orderAnswerSchema } from '@shared/api/sales/orders';
import { getCustomerRow } from '@server/people/customers/customer-rows';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { withPageHeaders } from '@server/platform/http/lists/page-headers';
import { viewCustomer } from './customer-view';
import { findDuplicates } from './duplicates';
import { createCustomer, updateCustomer } from './edit-customers';
import { listCustomers } from './list-customers';
import { mergeByHand } from './merge-by-hand';
import { eraseCustomer } from './privacy/erase-customer';
import { exportPerson } from './privacy/export-person';
import { setCustomer } from './set-customer';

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

  app.get(
    '/api/customers/:id/duplicates',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Other customers who may be the same person',
        params: idParams,
        response: { 200: z.array(duplicateSchema) },
      },
    },
    ({ params }) => findDuplicates(shop.db.read, params.id),
  );

  app.post(
    '/api/customers/:id/merge',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Make another customer part of this one, for good',
        params: idParams,
        body: mergeBody,
        response: { 200: mergeSchema },
      },
    },
    (request) => mergeByHand(shop, request.params.id, request.body, accountOf(request)),
  );

  app.post(
    '/api/customers/:id/export',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'All that the shop holds about one customer',
        params: idParams,
        response: { 200: personalDataSchema },
      },
    },
    (request) => exportPerson(shop, request.params.id, accountOf(request)),
  );

  app.post(
    '/api/customers/:id/erase',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Erase a customer for good. The books and issued invoices stay whole',
        params: idParams,
        body: erasureBody,
        response: { 200: erasureSchema },
      },
    },
    (request) => eraseCustomer(shop, request.params.id, request.body, accountOf(request)),
  );

  app.put(
    '/api/orders/:id/customer',
    {
      config: { access: 'staff' },
      schema: {
        summary: "Make an order a customer's. Its addresses and prices stay",
        params: idParams,
        body: orderCustomerBody,
        response: { 200: orderAnswerSchema },
      },
    },
    (request) => setCustomer(shop, request.params.id, request.body, accountOf(request)),
  );
}
