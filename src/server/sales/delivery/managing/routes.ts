import { z } from 'zod';
import { methodSchema, methodUpdateBody, newMethodBody } from '@shared/api/delivery/methods';
import { zoneBody, zoneSchema } from '@shared/api/delivery/zones';
import { idParams, messageSchema, onlyLoaded } from '@shared/api/rules/fields';
import { msg } from '@shared/words/phrase';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { createMethod, deleteMethod, listMethods, updateMethod } from './manage-methods';
import { createZone, deleteZone, listZones, updateZone } from './manage-zones';

export function deliveryRoutes(app: Api, shop: Context): void {
  methodRoutes(app, shop);
  zoneRoutes(app, shop);
}

function methodRoutes(app: Api, shop: Context): void {
  app.get(
    '/api/delivery-methods',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'All delivery methods, oldest first',
        response: { 200: z.array(methodSchema) },
      },
    },
    () => listMethods(shop),
  );

  app.post(
    '/api/delivery-methods',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Create a delivery method',
        body: newMethodBody,
        response: { 201: methodSchema },
      },
    },
    async (request, reply) =>
      reply.status(201).send(await createMethod(shop, request.body, accountOf(request))),
  );

  app.put(
    '/api/delivery-methods/:id',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Change the fields sent. Orders keep their price and their slot',
        params: idParams,
        body: methodUpdateBody,
        response: { 200: methodSchema },
      },
    },
    (request) => updateMethod(shop, request.params.id, request.body, accountOf(request)),
  );

  app.delete(
    '/api/delivery-methods/:id',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Delete a delivery method. Its orders stay',
        params: idParams,
        body: onlyLoaded,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await deleteMethod(shop, request.params.id, request.body ?? {}, accountOf(request));
      return { message: msg('Delivery method deleted') };
    },
  );
}

function zoneRoutes(app: Api, shop: Context): void {
  app.get(
    '/api/delivery-zones',
    {
      config: { access: 'staff' },
      schema: { summary: 'All zones, oldest first', response: { 200: z.array(zoneSchema) } },
    },
    () => listZones(shop),
  );

  app.post(
    '/api/delivery-zones',
    {
      config: { access: 'admin' },
      schema: { summary: 'Create a zone', body: zoneBody, response: { 201: zoneSchema } },
    },
    async (request, reply) =>
      reply.status(201).send(await createZone(shop, request.body, accountOf(request))),
  );

  app.put(
    '/api/delivery-zones/:id',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Change the fields sent. Orders keep their tax',
        params: idParams,
        body: zoneBody,
        response: { 200: zoneSchema },
      },
    },
    (request) => updateZone(shop, request.params.id, request.body, accountOf(request)),
  );

  app.delete(
    '/api/delivery-zones/:id',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Delete a zone that no method uses',
        params: idParams,
        body: onlyLoaded,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await deleteZone(shop, request.params.id, request.body ?? {}, accountOf(request));
      return { message: msg('Zone deleted') };
    },
  );
}
