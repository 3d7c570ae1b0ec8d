import { HistoryOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { FamilySummary } from '@shared/api/catalogue/family-list';
import type { StaffProduct } from '@shared/api/catalogue/products';
import type { ProductFigures } from '@shared/api/catalogue/stock';
import { wordLine } from '@shared/catalogue/word-line';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { describeHeld } from '@renderer/entities/stock/describe-figures';
import { ledgerRoute } from '@renderer/lib/navigation/route-to';
import { stockCell } from '../cells/cell-kinds';
import { EditableCell } from '../cells/editable-cell';
import styles from '../table.module.css';

interface StockCellProps {
  product: StaffProduct;
  figures?: ProductFigures;
}

export function StockCell({ product, figures }: StockCellProps): ReactNode {
  const { isCounted, isStockLow, countInStock, allowsBackorder } = product;
  if (!isCounted) return <span className="muted">{t('Not counted')}</span>;
  const name = wordLine(product).label;
  const owed = figures?.backordered ?? 0;
  return (
    <>
      <EditableCell kind={stockCell()} product={product} name={name}>
        {formatNumber(countInStock)}
      </EditableCell>
      <Link
        className={styles.ledger}
        to={ledgerRoute(product._id)}
        title={t('Ledger')}
        aria-label={t('Ledger of {name}', { name })}
      >
        <HistoryOutlined aria-hidden />
      </Link>
      {isStockLow && <div className={styles.low}>{t('Low')}</div>}
      {countInStock === 0 &&
        (allowsBackorder || owed > 0 ? (
          <div className={styles.low}>
            {owed > 0 ? t('{count, number} on backorder', { count: owed }) : t('On backorder')}
          </div>
        ) : (
          <div className={styles.out}>{t('Out')}</div>
        ))}
      {!!figures?.held && <div className={styles.details}>{describeHeld(figures)}</div>}
    </>
  );
}

/** Under the total stands how many variants are out or, if none is, low. */
export function TotalStockCell({ family }: { family: FamilySummary }): ReactNode {
  const { countInStock, lowCount, outCount, productIds } = family;
  if (countInStock === null) return <span className="muted">{t('Not counted')}</span>;

  return (
    <>
      <span className={styles.total}>{formatNumber(countInStock)}</span>
      {outCount > 0 ? (
        <div className={styles.out}>
          {outCount === productIds.length
            ? t('Out')
            : t('{count, number} out', { count: outCount })}
        </div>
      ) : (
        lowCount > 0 && (
          <div className={styles.low}>{t('{count, number} low', { count: lowCount })}</div>
        )
      )}
    </>
  );
}
