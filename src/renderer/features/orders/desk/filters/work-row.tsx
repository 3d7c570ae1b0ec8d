import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { DELIVERY_KINDS, type DeliveryKind, type OrderTab } from '@shared/api/sales/order-terms';
import { KIND_NAMES } from '@shared/orders/word-delivery';
import { formatNumber } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { withParams } from '@renderer/lib/state/url-params';
import type { Selection } from '@renderer/ui/list/bulk/use-selection';
import type { ListQuery } from '@renderer/ui/list/list-params';
import { Pills } from '@renderer/ui/list/pills/pills';
import { useOrderCounts, useSelectTabs } from '../desk-api';
import styles from '../desk.module.css';

interface WorkRowProps {
  filter: ListQuery;
  /** Those that the store has a method for. */
  kinds: DeliveryKind[];
  selection: Selection;
}

/** In To pack and Waiting: the work by its kind, and all of it selected in one click. */
export function WorkRow({ filter, kinds, selection }: WorkRowProps): ReactNode {
  const [params] = useSearchParams();
  const { tab, deliveryKind } = filter;
  const counts = useOrderCounts({ ...filter, deliveryKind: undefined }).data;
  const selectTabs = useSelectTabs(filter, selection);
  if (!counts || (tab !== 'toPack' && tab !== 'waiting')) return null;

  const chosen = DELIVERY_KINDS.find((kind) => kind === deliveryKind);
  const countsOf = (kind?: DeliveryKind): Record<OrderTab, number> =>
    kind ? counts.byKind[kind] : counts;
  const shown = DELIVERY_KINDS.filter(
    (kind) => kinds.includes(kind) || kind === chosen || countsOf(kind)[tab] > 0,
  );
  const hasKinds = shown.length > 1;
  if (!hasKinds && counts.waiting === 0) return null;

  const { [tab]: total, waiting } = countsOf(chosen);
  return (
    <div className={styles.work}>
      {hasKinds && (
        <Pills label={t('Orders by kind of delivery')}>
          {[undefined, ...shown].map((kind) => (
            <Link
              key={kind ?? 'all'}
              to={{ search: withParams(params, { deliveryKind: kind, page: 1 }).toString() }}
              aria-current={kind === chosen}
            >
              {kind ? say(KIND_NAMES[kind]) : t('All kinds')}{' '}
              <span className={styles.count}>{formatNumber(countsOf(kind)[tab])}</span>
            </Link>
          ))}
        </Pills>
      )}
      <div className={styles.selectAll}>
        {total > 0 && (
          <Button type="link" size="small" onClick={selection.selectAllMatching}>
            {t('Select these {total, number}', { total })}
          </Button>
        )}
        {tab === 'toPack' && total > 0 && waiting > 0 && (
          <Button type="link" size="small" onClick={() => selectTabs(['toPack', 'waiting'])}>
            {t('Select these and {waiting, number} waiting', { waiting })}
          </Button>
        )}
      </div>
    </div>
  );
}
