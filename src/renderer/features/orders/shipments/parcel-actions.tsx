import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';
import { unitsIn } from '@shared/orders/count-units';
import { t } from '@shared/words/say';
import { hasGone, isSplit } from '@renderer/entities/order/views/delivery/parcels';
import { useParcelStep } from './shipments-api';

/** Neither asks first, as both can be undone. */
export function ParcelActions({ order, parcel }: { order: Order; parcel: Shipment }): ReactNode {
  const step = useParcelStep(order, parcel);
  if (!hasGone(parcel) || parcel.method === 'counter') return null;
  const isRefunded = order.paymentStatus === 'refunded';
  const hasComeBack = order.orderItems.some(
    (item) => item.returnedQuantity > item.shippedQuantity - unitsIn([parcel], item),
  );
  return (
    <>
      {parcel.status === 'shipped' && isSplit(order) && (
        <Button size="small" disabled={step.isPending} onClick={() => step.mutate('deliver')}>
          {t('Mark delivered')}
        </Button>
      )}
      {!hasComeBack && (!isRefunded || parcel.status === 'shipped') && (
        <Button
          size="small"
          title={isRefunded ? undefined : t('Its goods are back in the shop, to be packed again')}
          disabled={step.isPending}
          onClick={() => step.mutate('call-off')}
        >
          {t('Call off shipment')}
        </Button>
      )}
    </>
  );
}
