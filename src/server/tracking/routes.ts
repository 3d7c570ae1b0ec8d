import { LIMITS } from '@shared/limits';
import { idParams } from '@shared/schemas/fields';
import { orderAnswerSchema } from '@shared/schemas/orders';
import {
  trackingBody,
  trackingImportBody,
  trackingImportQuery,
  trackingReportSchema,
} from '@shared/schemas/tracking';
import { accountOf } from '../http/access';
import type { Api } from '../http/api';
import { deviceNameOf } from '../http/device-name';
import { readUpload } from '../http/read-upload';
import type { LiveFeed } from '../live/live-feed';
import type { Shop } from '../shop';
import { importTracking } from './import-tracking';
import { setTracking } from './set-tracking';

export function trackingRoutes(app: Api, shop: Shop, live: LiveFeed): void {
  app.post(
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
      preValidation: readUpload('A tracking file', LIMITS.trackingFileBytes),
    },
    async (request) => {
      const staff = accountOf(request);
      const bytes = Buffer.from(await request.body.file.arrayBuffer());
      const job = { ...request.query, bytes, device: deviceNameOf(request) };
      return importTracking(shop, job, staff, live.progressFor(staff));
    },
  );

  app.put(
    '/api/orders/:id/tracking',
    {
      config: { access: 'staff' },
      schema: {
        summary: "Set an order's tracking number",
        params: idParams,
        body: trackingBody,
        response: { 200: orderAnswerSchema },
      },
    },
    (request) => setTracking(shop, request.params.id, request.body, accountOf(request)),
  );

  app.delete(
    '/api/orders/:id/tracking',
    {
      config: { access: 'staff' },
      schema: {
        summary: "Remove an order's tracking number",
        params: idParams,
        response: { 200: orderAnswerSchema },
      },
    },
    (request) => setTracking(shop, request.params.id, null, accountOf(request)),
  );
}
