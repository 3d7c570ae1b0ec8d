import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';
import { t } from '@shared/words/say';
import { platform } from '@renderer/lib/platform/current';
import { toast } from '@renderer/lib/state/toast';

interface TrackingLinkProps {
  order: Order;
  /** Left out, the order's first parcel that has a number. */
  shipment?: Shipment;
}

export function TrackingLink({ order, shipment }: TrackingLinkProps): ReactNode {
  const { tracking } = shipment ?? order;
  if (!tracking) return null;
  const { carrier, number, url } = tracking;
  return (
    <p>
      {t('Tracking:')} <bdi>{carrier}</bdi>{' '}
      {url ? (
        <a
          href={url}
          target="_blank"
          rel="noreferrer"
          onClick={(event) => {
            const opening = platform.openTrackingLink(order._id, number);
            if (!opening) return;
            event.preventDefault();
            opening.catch(toast.failure);
          }}
        >
          {number}
        </a>
      ) : (
        number
      )}
    </p>
  );
}
