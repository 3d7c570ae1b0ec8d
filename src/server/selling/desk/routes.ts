import { z } from 'zod';
import { day, idempotencyHeaders, idParams, onlyLoaded } from '@shared/api/rules/fields';
import { lookupBody, selectedIdsSchema } from '@shared/api/rules/selection';
import {
  orderAnswerSchema,
  orderFilterSchema,
  listedOrderSchema,
  stepAnswerSchema,
} from '@shared/api/sales/orders';
import { slotSchema } from '@shared/api/sales/shipments';
import {
  addressCorrection,
  batchParams,
  bulkAnswerSchema,
  bulkBody,
  noteBody,
  orderCountsSchema,
  orderSelectionBody,
  sortedSelectionSchema,
  sortSelectionBody,
  stepRefundsSchema,
  timelineSchema,
  undoAnswerSchema,
} from '@shared/api/selling/desk';
import type { UserRow } from '@server/people/users/tables';
import { accountOf } from '@server/platform/access/callers';
import { deviceNameOf } from '@server/platform/access/device-name';
import type { Context, EnvContext } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import type { ProgressFeed } from '@server/platform/http/progress-feed';
import { onceAcrossWrites, repeatableOf } from '@server/platform/requests/idempotency';
import { listBookedSlots } from '@server/sales/orders/lists/booked-slots';
import { countOrders } from '@server/sales/orders/lists/count-orders';
import { selectedOrderIds } from '@server/sales/orders/lists/order-filter';
import { getTimeline } from '@server/sales/orders/order-history';
import { getOrderFor, lookUpForStaff } from '@server/sales/views/find-orders';
import { addNote, correctAddress } from './amend-order';
import { deliverOrder } from './deliver-order';
import { runBulk } from './run-bulk';
import { sortSelection } from './sort-selection';
import { followRefunds } from './step-refunds';
import { undoStep } from './undo-step';

/** Undoes a step that changed more than orders. Null if the step is not one of its own. */
type UndoOther = (
  shop: Context,
  stepId: string,
  staff: Pick<UserRow, 'id' | 'name' | 'role'>,
) => Promise<z.input<typeof undoAnswerSchema> | null>;

export function deskRoutes(
  app: Api,
  shop: EnvContext,
  live: ProgressFeed,
  undoOther: UndoOther,
): void {
  const { read } = shop.db;

  app.get(
    '/api/orders/counts',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'How many orders each tab has under a filter',
        querystring: orderFilterSchema,
        response: { 200: orderCountsSchema },
      },
    },
    ({ query }) => countOrders(read, query),
  );

  app.get(
    '/api/orders/slots',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The slots of a day that have orders',
        querystring: z.object({ day }),
        response: { 200: z.array(slotSchema) },
      },
    },
    ({ query }) => listBookedSlots(read, query.day),
  );

  app.post(
    '/api/orders/selection',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The ids of a selection, oldest first for a filter',
        body: orderSelectionBody,
        response: { 200: selectedIdsSchema },
      },
    },
    async ({ body }) => ({ ids: await selectedOrderIds(read, body) }),
  );

  app.post(
    '/api/orders/selection/sorted',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Which of the orders are of which kind, short of goods or on hold',
        body: sortSelectionBody,
        response: { 200: sortedSelectionSchema },
      },
    },
    ({ body }) => sortSelection(read, body.ids),
  );

  app.post(
    '/api/orders/lookup',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Several orders, in the order asked for',
        body: lookupBody,
        response: { 200: z.array(listedOrderSchema) },
      },
    },
    ({ body }) => lookUpForStaff(read, body.ids),
  );

  app.post(
    '/api/orders/bulk',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Do one action to many orders, skipping those that cannot take it',
        headers: idempotencyHeaders,
        body: bulkBody,
        response: { 200: bulkAnswerSchema },
      },
    },
    (request) => {
      const staff = accountOf(request);
      return onceAcrossWrites(shop, repeatableOf(request, staff.id), () =>
        runBulk(
          shop,
          { ...request.body, device: deviceNameOf(request) },
          staff,
          live.progressFor(staff),
        ),
      );
    },
  );

  app.post(
    '/api/orders/bulk/:batchId/undo',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Take a fulfilment step back, on the orders that have not changed since',
        params: batchParams,
        response: { 200: undoAnswerSchema },
      },
    },
    async (request) => {
      const staff = accountOf(request);
      const { batchId } = request.params;
      const undone = await undoOther(shop, batchId, staff);
      return undone ?? undoStep(shop, batchId, staff, live.progressFor(staff));
    },
  );

  app.get(
    '/api/orders/bulk/:batchId/refunds',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'What has become of the orders that a cancelling step left waiting for PayPal',
        params: batchParams,
        response: { 200: stepRefundsSchema },
      },
    },
    ({ params }) => followRefunds(read, params.batchId),
  );

  app.get(
    '/api/orders/:id/timeline',
    {
      config: { access: 'staff' },
      schema: {
        summary: "An order's history and notes, oldest first",
        params: idParams,
        response: { 200: timelineSchema },
      },
    },
    async (request) =>
      getTimeline(read, (await getOrderFor(read, request.params.id, accountOf(request))).id),
  );

  app.post(
    '/api/orders/:id/notes',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Add a note that only staff see',
        params: idParams,
        body: noteBody,
        response: { 200: timelineSchema },
      },
    },
    (request) => addNote(shop, request.params.id, request.body.text, accountOf(request)),
  );

  app.put(
    '/api/orders/:id/address',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Correct the address of an order that has not shipped',
        params: idParams,
        body: addressCorrection,
        response: { 200: orderAnswerSchema },
      },
    },
    (request) => correctAddress(shop, request.params.id, request.body, accountOf(request)),
  );

  app.put(
    '/api/orders/:id/deliver',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Mark an order as delivered, paid or not',
        params: idParams,
        body: onlyLoaded,
        response: { 200: stepAnswerSchema },
      },
    },
    (request) => deliverOrder(shop, request.params.id, accountOf(request), request.body),
  );
}
