import { idParams, onlyLoaded } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { orderAnswerSchema } from '@shared/api/sales/orders';
import { shipmentParams } from '@shared/api/sales/shipments';
import {
  trackingColumnsSchema,
  trackingEdit,
  trackingFileBody,
  trackingImportBody,
  trackingImportQuery,
  trackingReportSchema,
} from '@shared/api/sales/tracking';
import { msg } from '@shared/words/phrase';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { readUpload, withUploads } from '@server/platform/http/bodies/read-upload';
import type { ProgressFeed } from '@server/platform/http/progress-feed';
import { importTracking } from './import-tracking';
import { setTracking } from './set-tracking';
import { describeColumns } from './file/tracking-columns';
import type { TrackingSheet } from './file/tracking-sheet';

const readFile = readUpload(msg('A tracking file'), LIMITS.trackingFileBytes, LIMITS.requestBytes);

/** The tables of encodings are large, so they are loaded with the first file. */
async function sheetOf(file: Blob): Promise<TrackingSheet> {
  const { readTrackingSheet } = await import('./file/tracking-sheet');
  return readTrackingSheet(Buffer.from(await file.arrayBuffer()));
}

/* eslint-disable words/no-bare-text -- OpenAPI is in English. */
const TRACKED = [
  {
    path: '/api/orders/:id/tracking',
    set: { summary: "Set the tracking number of an order's first parcel", params: idParams },
    remove: { summary: "Remove the tracking number of an order's first parcel", params: idParams },
  },
  {
    path: '/api/orders/:id/shipments/:shipmentId/tracking',
    set: { summary: "Set one parcel's tracking number", params: shipmentParams },
    remove: { summary: "Remove one parcel's tracking number", params: shipmentParams },
  },
];
/* eslint-enable words/no-bare-text */

export function trackingRoutes(app: Api, shop: Context, live: ProgressFeed): void {
  withUploads(app, (scope) =>
    scope.post(
      '/api/orders/tracking-import',
      {
        config: { access: 'staff' },
        schema: {
          summary: "Import a carrier's CSV of order numbers and tracking numbers",
          consumes: ['multipart/form-data'],
          querystring: trackingImportQuery,
          body: trackingImportBody,
          response: { 200: trackingReportSchema },
        },
        preValidation: readFile,
      },
      async (request) => {
        const staff = accountOf(request);
        const { file, seen } = request.body;
        const job = { ...request.query, seen, sheet: await sheetOf(file) };
        return importTracking(shop, job, staff, live.progressFor(staff));
      },
    ),
  );

  withUploads(app, (scope) =>
    scope.post(
      '/api/orders/tracking-import/columns',
      {
        config: { access: 'staff' },
        schema: {
          summary: "List the columns of a carrier's CSV, and say which have to be chosen",
          consumes: ['multipart/form-data'],
          body: trackingFileBody,
          response: { 200: trackingColumnsSchema },
        },
        preValidation: readFile,
      },
      async ({ body }) => describeColumns(shop.db.read, await sheetOf(body.file)),
    ),
  );

  for (const { path, set, remove } of TRACKED) {
    app.put(
      path,
      {
        config: { access: 'staff' },
        schema: {
          ...set,
          body: trackingEdit,
          response: { 200: orderAnswerSchema },
        },
      },
      (request) => {
        const { loaded, ...input } = request.body;
        return setTracking(shop, request.params, { input, loaded }, accountOf(request));
      },
    );

    app.delete(
      path,
      {
        config: { access: 'staff' },
        schema: {
          ...remove,
          body: onlyLoaded,
          response: { 200: orderAnswerSchema },
        },
      },
      (request) =>
        setTracking(shop, request.params, { ...request.body, input: null }, accountOf(request)),
    );
  }
}
