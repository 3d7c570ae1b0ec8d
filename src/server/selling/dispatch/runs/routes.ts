import { z } from 'zod';
import {
  departureBody,
  listedRunSchema,
  moveStopsBody,
  newRunBody,
  placeBody,
  runAnswerSchema,
  runListQuery,
  runSchema,
  runSettlementBody,
  stopParams,
  stopsBody,
  waitingDaySchema,
} from '@shared/api/delivery/runs';
import { idParams } from '@shared/api/rules/fields';
import { orderSelectionBody } from '@shared/api/selling/desk';
import { accountOf } from '@server/platform/access/callers';
import { deviceNameOf } from '@server/platform/access/device-name';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { selectedOrderIds } from '@server/sales/orders/lists/order-filter';
import { moveStops, placeStop, removeStops, sortStops } from './planning/change-plan';
import { putOnRun } from './planning/put-on-run';
import { listWaitingDays } from './planning/waiting-days';
import { getRun, listRuns } from './run-view';
import { sendOut } from './send-out';
import { settleRun } from './settle-run';

const config = { access: 'staff' } as const;
const response = { 200: runAnswerSchema };

export function runRoutes(app: Api, shop: Context): void {
  const { read } = shop.db;

  app.get(
    '/api/runs',
    {
      config,
      schema: {
        summary: 'The van runs that are planned or out',
        querystring: runListQuery,
        response: { 200: z.array(listedRunSchema) },
      },
    },
    ({ query }) => listRuns(read, query.day),
  );

  app.get(
    '/api/runs/waiting',
    {
      config,
      schema: {
        summary: 'The local orders that are on no run, by day',
        response: { 200: z.array(waitingDaySchema) },
      },
    },
    () => listWaitingDays(shop),
  );

  app.post(
    '/api/runs',
    {
      config,
      schema: {
        summary: 'Put orders on a new run, skipping those that cannot go',
        body: newRunBody,
        response,
      },
    },
    async (request) => {
      const ids = await selectedOrderIds(read, request.body);
      return putOnRun(shop, { ids, day: request.body.day }, accountOf(request));
    },
  );

  app.get(
    '/api/runs/:id',
    {
      config,
      schema: { summary: 'A run with its stops', params: idParams, response: { 200: runSchema } },
    },
    ({ params }) => getRun(shop, params.id),
  );

  app.post(
    '/api/runs/:id/stops',
    {
      config,
      schema: {
        summary: 'Add orders to a planned run',
        params: idParams,
        body: orderSelectionBody,
        response,
      },
    },
    async (request) => {
      const ids = await selectedOrderIds(read, request.body);
      return putOnRun(shop, { ids, runId: request.params.id }, accountOf(request));
    },
  );

  app.post(
    '/api/runs/:id/stops/remove',
    {
      config,
      schema: { summary: 'Take orders off a run', params: idParams, body: stopsBody, response },
    },
    (request) => removeStops(shop, request.params.id, request.body.ids, accountOf(request)),
  );

  app.post(
    '/api/runs/:id/stops/move',
    {
      config,
      schema: {
        summary: 'Move orders to another run',
        params: idParams,
        body: moveStopsBody,
        response,
      },
    },
    (request) => moveStops(shop, request.params.id, request.body, accountOf(request)),
  );

  app.put(
    '/api/runs/:id/stops/:orderId/place',
    {
      config,
      schema: {
        summary: 'Give a stop another place in the driving order',
        params: stopParams,
        body: placeBody,
        response,
      },
    },
    (request) => {
      const { id, orderId } = request.params;
      return placeStop(shop, id, { orderId, ...request.body }, accountOf(request));
    },
  );

  app.post(
    '/api/runs/:id/sort',
    {
      config,
      schema: { summary: 'Sort the stops by slot and postal code', params: idParams, response },
    },
    (request) => sortStops(shop, request.params.id, accountOf(request)),
  );

  app.post(
    '/api/runs/:id/depart',
    {
      config,
      schema: {
        summary: 'Send a run out for delivery',
        params: idParams,
        body: departureBody,
        response,
      },
    },
    (request) => sendOut(shop, request.params.id, request.body.seen, accountOf(request)),
  );

  app.post(
    '/api/runs/:id/settle',
    {
      config,
      schema: {
        summary: 'Record what was delivered, brought back and paid',
        params: idParams,
        body: runSettlementBody,
        response,
      },
    },
    (request) => {
      const settlement = { ...request.body, device: deviceNameOf(request) };
      return settleRun(shop, request.params.id, settlement, accountOf(request));
    },
  );
}
