import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { useStore } from '@renderer/lib/state/store';
import { CopyableText } from '@renderer/ui/display/copyable-text';
import { Panel } from '@renderer/ui/layout/panel';
import { forgetOrder, keptOrders } from './kept-orders';

/** Tells the holder of an order's link how to come back to it. */
export function OwnLinkPanel({ order }: { order: Order }): ReactNode {
  const isKept = useStore(keptOrders).some(({ _id }) => _id === order._id);
  // The desktop window's own address opens nowhere else.
  const isShareable = location.protocol.startsWith('http');
  if (!isKept && !isShareable) return null;
  return (
    <Panel title={t('Come back to this order')}>
      {isShareable && (
        <>
          <p className="muted">{t('Keep this link. Anyone who has it can see your order.')}</p>
          <CopyableText label={t('Link to the order')} text={location.href} />
        </>
      )}
      {isKept && (
        <div className="cluster">
          <p className="muted">
            {t('This device remembers the order, and lists it under Sign In.')}
          </p>
          <Button size="small" onClick={() => forgetOrder(order._id)}>
            {t('Forget it on this device')}
          </Button>
        </div>
      )}
    </Panel>
  );
}
