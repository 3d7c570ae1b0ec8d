import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { wordLine } from '@shared/catalogue/word-line';
import { nameMethod } from '@shared/orders/word-delivery';
import { t } from '@shared/words/say';
import { customerOf } from '@renderer/entities/order/order-names';
import { ItemLine } from '@renderer/entities/product/item-line';
import { ScanField } from '@renderer/entities/scanning/field/scan-field';
import { rich } from '@renderer/lib/language/rich';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { useStore } from '@renderer/lib/state/store';
import { ignoreSecondTap } from '@renderer/ui/controls/ignore-second-tap';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import {
  bench,
  closeParcel,
  finishParcel,
  openParcel,
  packUnits,
  putAside,
  readAtBench,
} from './bench-session';
import { isComplete, isEmpty, isLacking, linesOf, type Parcel, type ParcelLine } from './parcel';
import styles from './scan.module.css';

export function PackingBench(): ReactNode {
  const parcel = useStore(openParcel);
  return (
    <>
      <ScanField
        session={bench}
        label={
          parcel ? t('Scan an item, or type its name') : t('Scan a slip, or type an order number')
        }
        onScan={readAtBench}
      />
      {parcel && <OpenParcel parcel={parcel} />}
    </>
  );
}

function OpenParcel({ parcel }: { parcel: Parcel }): ReactNode {
  const { order } = parcel;
  // What follows later is not for this box, so it stands last.
  const lines = linesOf(parcel).toSorted((a, b) => Math.sign(b.wanted) - Math.sign(a.wanted));
  const canSplit = order.delivery.kind === 'ship' && !isEmpty(parcel) && !isComplete(parcel);
  return (
    <Panel
      title={t('Order #{number}', { number: order.number })}
      extra={
        <Link to={orderRoute(order._id)}>
          <bdi>{order.shippingAddress?.fullName ?? customerOf(order)}</bdi> ·{' '}
          <bdi>{nameMethod(order.delivery)}</bdi>
        </Link>
      }
    >
      {order.note && (
        <p className={styles.note} data-tone="warning">
          {rich("Customer's note: {text}", { text: <bdi>{order.note}</bdi> })}
        </p>
      )}
      <ul>
        {lines.map((line) => (
          <BenchLine key={line.item.lineId} line={line} />
        ))}
      </ul>
      <div className="cluster">
        {isComplete(parcel) && (
          <Button type="primary" onClick={() => bench.inTurn(finishParcel)}>
            {t('Finish the parcel')}
          </Button>
        )}
        {canSplit && (
          <Button onClick={() => bench.inTurn(closeParcel)}>
            {t('Ship this box and start another')}
          </Button>
        )}
        <Button onClick={() => bench.inTurn(putAside)}>{t('Put aside')}</Button>
      </div>
    </Panel>
  );
}

function BenchLine({ line }: { line: ParcelLine }): ReactNode {
  const { item, wanted, packed } = line;
  const later = item.quantityToShip - wanted;
  return (
    <ItemLine
      item={item}
      isLinked={false}
      note={item.sku && <div className="muted small">{item.sku}</div>}
    >
      {later > 0 && (
        <StatusBadge tone="warning">
          {t('{count, number} to follow later', { count: later })}
        </StatusBadge>
      )}
      {isLacking(line) && (
        <Button
          aria-label={t('Tick off {name} by hand', { name: wordLine(item).label })}
          onClick={() => {
            ignoreSecondTap();
            bench.inTurn(() => packUnits(item.lineId, wanted));
          }}
        >
          {t('Tick off')}
        </Button>
      )}
      {wanted > 0 && (
        <span className={styles.count} data-tone={isLacking(line) ? undefined : 'success'}>
          {t('{packed, number} of {wanted, number}', { packed, wanted })}
        </span>
      )}
    </ItemLine>
  );
}
