import { InboxOutlined, TagsOutlined, TeamOutlined, WalletOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { UncollectedOrders } from '@renderer/entities/delivery/uncollected-orders';
import { Money } from '@renderer/entities/shop/money';
import { Page } from '@renderer/entities/shop/page';
import { SamplesNotice } from '@renderer/entities/shop/samples-notice';
import { useShop } from '@renderer/entities/shop/shop-api';
import { DESK_ROUTE } from '@renderer/lib/navigation/route-to';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { useTotals, type Totals } from './dashboard-api';
import styles from './dashboard.module.css';
import { FirstSteps } from './first-steps';
import { WaitingOrders } from './waiting-orders';

interface DashboardProps {
  /** Shown once there is an order. */
  sales: ReactNode;
  daily: ReactNode;
}

export function DashboardScreen({ sales, daily }: DashboardProps): ReactNode {
  const query = useTotals();
  return (
    <Page title={t('Dashboard')}>
      <SamplesNotice />
      <QueryView query={query}>
        {(totals) => (
          <>
            <Figures totals={totals} />
            {totals.orders === 0 ? (
              <FirstSteps hasProducts={totals.products > 0} />
            ) : (
              <>
                <UncollectedOrders />
                <div className={styles.queues}>
                  <WaitingOrders
                    title={t('To pack')}
                    filter={{ tab: 'toPack' }}
                    empty={t('No order is due to be packed.')}
                  />
                  <WaitingOrders
                    title={t('Waiting for payment')}
                    filter={{ tab: 'toPay' }}
                    empty={t('No order is held up by its payment.')}
                  />
                </div>
                {sales}
              </>
            )}
            {daily}
          </>
        )}
      </QueryView>
    </Page>
  );
}

function Figures({ totals }: { totals: Totals }): ReactNode {
  const { hasSamples, usesInvoices } = useShop();
  const figures = [
    {
      label: t('Users'),
      value: formatNumber(totals.users),
      note: t('Customers, staff and admins'),
      icon: <TeamOutlined aria-hidden />,
      path: '/admin/userlist',
    },
    {
      label: t('Orders'),
      value: formatNumber(totals.orders),
      note: t('Paid or not'),
      icon: <InboxOutlined aria-hidden />,
      path: DESK_ROUTE,
    },
    {
      label: t('Generated'),
      value: <Money amount={totals.sales} />,
      note: hasSamples
        ? t('All paid orders but the samples, less refunds')
        : usesInvoices
          ? t('Paid, invoiced or on account, with tax and shipping, less refunds')
          : t('All paid orders, with tax and shipping, less refunds'),
      icon: <WalletOutlined aria-hidden />,
      path: DESK_ROUTE,
    },
    {
      label: t('Products'),
      value: formatNumber(totals.products),
      note: t('Each variant counts'),
      icon: <TagsOutlined aria-hidden />,
      path: '/admin/productlist',
    },
  ];
  return (
    <ul className={styles.figures} aria-label={t('Totals')}>
      {figures.map(({ label, value, note, icon, path }) => (
        <li key={label}>
          <div className={styles.label}>
            <Link to={path}>{label}</Link>
            {icon}
          </div>
          <strong>{value}</strong>
          <span className="muted small">{note}</span>
        </li>
      ))}
    </ul>
  );
}
