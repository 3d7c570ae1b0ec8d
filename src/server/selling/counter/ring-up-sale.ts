import type { z } from 'zod';
import type { orderAnswerSchema } from '@shared/api/sales/orders';
import type { Sale } from '@shared/api/selling/counter';
import { asMoney, msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Author } from '@server/platform/requests/author';
import type { Repeatable } from '@server/platform/requests/idempotency';
import { payAtCounter } from '@server/sales/payments/counter-payment';
import { applyMove } from '@server/sales/shipments/apply-move';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { lockLines } from '@server/selling/checkout/order-lines';
import { ensurePricesAsLoaded } from '@server/selling/checkout/prices-as-loaded';
import { holdSettings, storeOrder, type OrderDraft } from '@server/selling/checkout/store-order';
import { ensureSellsOn } from '@server/selling/checkout/ways-of-selling';
import { logActivity } from '@server/store/activity/activity-log';
import { countOwnOrder } from './count-own-order';
import { freePriceLine } from './free-price-line';
import { correctShortCounts, describeShortOrders } from './sell-anyway';

/** Places a walk-in sale, takes its payment and hands it over, all or nothing. */
export function ringUpSale(
  shop: Context,
  { device, ...sale }: Sale & { device: string },
  author: Author,
  request: Repeatable | null,
): Promise<z.input<typeof orderAnswerSchema>> {
  const stamp = { author, at: shop.now() };
  return shop.db.write((tx) =>
    onceForOrder(tx, request, stamp.at, async () => {
      const settings = await holdSettings(tx);
      ensureSellsOn(settings, 'counter');
      const { corrections, fromOrders } = await correctShortCounts(tx, sale.orderItems, stamp);
      const draft: OrderDraft = {
        channel: 'counter',
        customer: { id: null, name: '', email: '' },
        lines: [
          ...(sale.orderItems.length > 0
            ? await lockLines(tx, sale.orderItems, { fromOrders })
            : []),
          ...sale.freePriceItems.map((item) => freePriceLine(item, settings.currency)),
        ],

        paymentMethod: 'Counter',
        // Not a cent is forgiven: the money is in the drawer already.
        shownTotal: { totalPrice: sale.totalPrice, isTotalExact: true },
      };
      const placed = await storeOrder(tx, settings, draft, stamp);
      ensurePricesAsLoaded(sale.orderItems, draft.lines, settings.currency);
      const paid = await payAtCounter(tx, placed, { ...sale.payment, device }, stamp);
      const order = await applyMove(tx, paid, 'deliver', stamp);
      await countOwnOrder(tx);

      const orderId = order.id;
      const shortages = await describeShortOrders(tx, fromOrders);
      for (const summary of [...corrections, ...shortages]) {
        await logActivity(tx, { area: 'products', summary, orderId }, stamp);
      }
      const summary = msg('Rang up order {number} for {total}', {
        number: order.number,
        total: asMoney(order.total_price, order.currency),
      });
      await logActivity(tx, { area: 'orders', summary, orderId }, stamp);
      const message = shortages[0]
        ? msg('Sale is complete. {shortage}', { shortage: shortages[0] })
        : msg('Sale is complete');
      return { message, order: await viewOrder(tx, order) };
    }),
  );
}
