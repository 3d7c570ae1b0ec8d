import { idempotencyHeaders, idParams } from '@shared/api/rules/fields';
import { refundAnswerSchema } from '@shared/api/sales/orders';
import { cancelBody } from '@shared/api/sales/refunds';
import { payerOf } from '@server/platform/access/callers';
import type { Api } from '@server/platform/http/api';
import type { PayPalContext } from '@server/sales/paypal/api/connection';
import { getOrderFor } from '@server/sales/views/find-orders';
import { callerOf } from '@server/selling/refunding/caller';
import { cancelOrder } from './cancel-order';

export function cancellingRoutes(app: Api, shop: PayPalContext): void {
  const { read } = shop.db;

  app.post(
    '/api/orders/:id/cancel',
    {
      config: { access: 'payer', isLarge: true },
      schema: {
        summary:
          'Cancel what has not left of an order, or a voided counter sale. Customers: their own, while unpaid',
        params: idParams,
        headers: idempotencyHeaders,
        body: cancelBody,
        response: { 200: refundAnswerSchema },
      },
    },
    async (request) => {
      const order = await getOrderFor(read, request.params.id, payerOf(request));
      return cancelOrder(shop, order.id, request.body ?? { reason: '' }, callerOf(request));
    },
  );
}
