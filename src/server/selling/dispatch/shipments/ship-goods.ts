import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { NewShipment } from '@shared/api/sales/shipments';
import { completeTracking } from '@shared/orders/complete-tracking';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { OrderRow } from '@server/sales/orders/tables';
import { sendParcel } from '@server/sales/shipments/send-parcel';
import { destinationOf } from '@server/sales/shipments/tracking';
import { renewSearchTexts } from '@server/sales/views/search-text';
import { takeOrderStep, type StepCall, type StepOutcome } from './order-step';

export function shipGoods(
  shop: Context,
  call: StepCall,
  parcel: NewShipment,
): Promise<StepOutcome> {
  return takeOrderStep(shop, call, async (tx, before, stamp) => {
    const tracking = parcel.tracking
      ? completeTracking(parcel.tracking, destinationOf(before))
      : null;
    const order = await sendParcel(tx, before, { lines: parcel.lines, tracking }, stamp);
    if (tracking) await renewSearchTexts(tx, [order]);
    return { order, summary: describeSent(order) };
  });
}

function describeSent({ number, delivery_kind, fulfilment_status }: OrderRow): Phrase {
  const isPart = TO_SEND_STATUSES.includes(fulfilment_status);
  if (delivery_kind === 'pickup') {
    return isPart
      ? msg('Handed over a part of order {number}', { number })
      : msg('Handed over order {number}', { number });
  }
  return isPart
    ? msg('Shipped a part of order {number}', { number })
    : msg('Shipped order {number}', { number });
}
