import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { isCountCut } from '@shared/api/rules/search-count';
import { ORDER_TABS } from '@shared/api/sales/order-terms';
import { formatNumber } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { TAB_NAMES } from '@renderer/entities/order/order-names';
import { withParams } from '@renderer/lib/state/url-params';
import type { ListQuery } from '@renderer/ui/list/list-params';
import { useOrderCounts } from '../desk-api';
import { Pills } from '@renderer/ui/list/pills/pills';
import styles from '../desk.module.css';

export function DeskTabs({ filter }: { filter: ListQuery }): ReactNode {
  const [params] = useSearchParams();
  const { isOverpaid, ...others } = filter;
  const counts = useOrderCounts(others).data;
  const overpaid = useOrderCounts({ ...others, isOverpaid: 'true' }).data?.all ?? 0;
  const linkTo = (view: { tab?: string; isOverpaid?: string }): { search: string } => ({
    search: withParams(params, {
      tab: undefined,
      isOverpaid: undefined,
      ...view,
      page: 1,
    }).toString(),
  });
  const labelOf = (count: number): string =>
    formatNumber(count) + (isCountCut(count, filter.query) ? '+' : '');
  const hasWaiting = filter.tab === 'waiting' || !!counts?.waiting;
  const tabs = ORDER_TABS.filter((tab) => tab !== 'waiting' || hasWaiting);
  return (
    <Pills label={t('Orders by state')}>
      {[undefined, ...tabs].map((tab) => (
        <Link
          key={tab ?? 'all'}
          to={linkTo({ tab })}
          aria-current={tab === filter.tab && !isOverpaid}
        >
          {tab ? say(TAB_NAMES[tab]) : t('All')}{' '}
          <span className={styles.count}>{counts && labelOf(counts[tab ?? 'all'])}</span>
        </Link>
      ))}
      {(overpaid > 0 || isOverpaid) && (
        <Link to={linkTo({ isOverpaid: 'true' })} aria-current={Boolean(isOverpaid)}>
          {t('To pay back')} <span className={styles.count}>{labelOf(overpaid)}</span>
        </Link>
      )}
    </Pills>
  );
}
