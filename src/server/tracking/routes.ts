import { idParams } from '@shared/schemas/fields';
import { orderAnswerSchema } from '@shared/schemas/orders';
import { trackingBody } from '@shared/schemas/tracking';
import { accountOf } from '../http/access';
import type { Api } from '../http/api';
import type { Shop } from '../shop';
import { setTracking } from './set-tracking';

export function trackingRoutes(app: Api, shop: Shop): void {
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
