import { slotChoicesSchema } from '@shared/api/delivery/offers';
import { idempotencyHeaders, idParams } from '@shared/api/rules/fields';
import { editAnswerSchema, editBody } from '@shared/api/selling/edits';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { repeatableOf } from '@server/platform/requests/idempotency';
import { listSlots } from '@server/sales/delivery/slot-places';
import { editOrder, previewEdit } from './edit-order';

export function editingRoutes(app: Api, shop: Context): void {
  app.get(
    '/api/delivery-methods/:id/slots',
    {
      config: { access: 'staff' },
      schema: {
        summary: "A method's coming slots, to which an order can be moved",
        params: idParams,
        response: { 200: slotChoicesSchema },
      },
    },
    ({ params }) => listSlots(shop, params.id),
  );

  app.post(
    '/api/orders/:id/edits',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Change what has not left of an order. A dry run answers the order as it would be',
        params: idParams,
        headers: idempotencyHeaders,
        body: editBody,
        response: { 200: editAnswerSchema },
      },
    },
    (request) => {
      const { params, body } = request;
      const staff = accountOf(request);
      return body.dryRun
        ? previewEdit(shop, params.id, body, staff)
        : editOrder(shop, params.id, body, staff, repeatableOf(request, staff.id));
    },
  );
}
