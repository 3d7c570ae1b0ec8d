import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '@shared/words/say';
import { useUser } from '@renderer/lib/identity/session';
import { ledgerRoute, productEditRoute } from '@renderer/lib/navigation/route-to';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import { Pager } from '@renderer/ui/list/paging/pager';
import { LOW_STOCK_PAGE_SIZE, useLowStock } from '../reports-api';
import styles from '../reports.module.css';

export function LowStockPanel(): ReactNode {
  const [page, setPage] = useState(1);
  const query = useLowStock(page);
  const mayEdit = useUser()?.isAdmin;
  // Restocking can empty the last page.
  if (page > 1 && !query.isPlaceholderData && query.data?.products.length === 0) setPage(1);

  const rule = query.data && (
    <span className="muted small">
      {t('{count, number} or fewer', { count: query.data.threshold })}
    </span>
  );
  return (
    <Panel title={t('Low stock')} extra={rule}>
      <QueryView query={query}>
        {({ threshold: usual, total, products }) =>
          total === 0 ? (
            <p className="muted">{t('Nothing is running out.')}</p>
          ) : (
            <>
              <ul className={styles.stock}>
                {products.map(({ _id, name, sku, countInStock, backordered, threshold }) => (
                  <li key={_id}>
                    <div>
                      <Link to={mayEdit ? productEditRoute(_id) : ledgerRoute(_id)}>{name}</Link>
                      <div className="muted small">
                        {[
                          sku,
                          backordered > 0 &&
                            t('{count, number} on backorder', { count: backordered }),
                          threshold !== usual && t('Low at {count, number}', { count: threshold }),
                        ]
                          .filter(Boolean)
                          .join(' · ')}
                      </div>
                    </div>
                    <StatusBadge tone={countInStock === 0 ? 'danger' : 'warning'}>
                      {t('{count, plural, =0 {None} other {#}} left', { count: countInStock })}
                    </StatusBadge>
                  </li>
                ))}
              </ul>
              <Pager
                size="small"
                align="end"
                current={page}
                pageSize={LOW_STOCK_PAGE_SIZE}
                total={total}
                onChange={setPage}
              />
            </>
          )
        }
      </QueryView>
    </Panel>
  );
}
