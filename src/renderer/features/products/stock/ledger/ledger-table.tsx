import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { LedgerEntry, StockReason } from '@shared/api/catalogue/stock';
import { formatNumber } from '@shared/words/formats';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { readPage, withParams } from '@renderer/lib/state/url-params';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Pager } from '@renderer/ui/list/paging/pager';
import { ToLastPage } from '@renderer/ui/list/paging/to-last-page';
import { signed } from '../signed';
import { LEDGER_PAGE_SIZE, useLedger } from '../stock-api';
import styles from '../stock.module.css';

const REASON_NAMES: Record<StockReason, Phrase> = {
  sale: msg('Sold'),
  cancellation: msg('Back from a cancelled order'),
  refund: msg('Back from a refund'),
  order_edit: msg('Order changed'),
  return: msg('Back from a return'),
  receipt: msg('Received|goods'),
  count: msg('Counted'),
  correction: msg('Corrected to sell anyway'),
  settlement: msg('No longer missing from an order'),
  edit: msg('Edited'),
  deletion: msg('Product deleted'),
  import: msg('Imported'),
  sample: msg('Sample stock'),
};

export function LedgerTable({ productId }: { productId: string }): ReactNode {
  const [params, setParams] = useSearchParams();
  const page = readPage(params);
  const ledger = useLedger(productId, page);
  return (
    <QueryView query={ledger}>
      {({ items, total }) =>
        total === 0 ? (
          <p>{t('Its stock has never changed.')}</p>
        ) : (
          <>
            {!ledger.isPlaceholderData && <ToLastPage total={total} pageSize={LEDGER_PAGE_SIZE} />}
            <table className={styles.ledger} aria-label={t('Ledger')}>
              <thead>
                <tr>
                  <th scope="col">{t('What happened')}</th>
                  <th scope="col">{t('Change|of stock')}</th>
                  <th scope="col">{t('Balance|of stock')}</th>
                </tr>
              </thead>
              <tbody>
                {items.map((entry) => (
                  <Row key={entry._id} entry={entry} />
                ))}
              </tbody>
            </table>
            <Pager
              size="small"
              align="end"
              current={page}
              pageSize={LEDGER_PAGE_SIZE}
              total={total}
              onChange={(page) => setParams(withParams(params, { page }))}
            />
          </>
        )
      }
    </QueryView>
  );
}

function Row({ entry }: { entry: LedgerEntry }): ReactNode {
  const { reason, order, note, authorName, createdAt, change, balance } = entry;
  return (
    <tr>
      <td>
        <p>
          {say(REASON_NAMES[reason])}
          {order && (
            <>
              {' · '}
              <Link to={orderRoute(order._id)}>
                {t('Order #{number}', { number: order.number })}
              </Link>
            </>
          )}
          {note && ' · '}
          <bdi>{note}</bdi>
        </p>
        <p className="muted small">
          <bdi>{authorName}</bdi> · <ShopTime at={createdAt} withClock />
        </p>
      </td>
      <td data-is-gain={change > 0}>{signed(change)}</td>
      <td>
        <strong>{balance < 0 ? signed(balance) : formatNumber(balance)}</strong>
      </td>
    </tr>
  );
}
