import type { ReactNode } from 'react';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { unitsLeft } from '@shared/orders/count-units';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { isPartlySent } from '@renderer/entities/order/money-back/left-to-refund';
import { CountInput } from '@renderer/ui/forms/number-inputs';
import styles from './refund-dialog.module.css';

interface RefundLinesProps {
  order: Order;
  /** One for each of the order's lines. */
  quantities: number[];
  onChange: (quantities: number[]) => void;
}

function whyNoneLeft({ refundedQuantity, returnedQuantity }: OrderItem): string {
  if (refundedQuantity > 0) return t('Refunded');
  return returnedQuantity > 0 ? t('Returned') : t('Cancelled');
}

export function RefundLines({ order, quantities, onChange }: RefundLinesProps): ReactNode {
  return (
    <ul className={styles.lines}>
      {order.orderItems.map((item, position) => {
        const { label, details } = wordLine(item);
        const left = unitsLeft(item);
        const price = formatMoney(item.price - item.discount / item.quantity, order.currency);
        return (
          <li key={position}>
            <div>
              <bdi>{item.name}</bdi>
              <div className="muted small">
                {details && `${details} · `}
                {item.discount > 0
                  ? t('{price} each after the discount', { price })
                  : t('{price} each', { price })}
              </div>
              {isPartlySent(order) && item.quantityToShip > 0 && (
                <div className="muted small">
                  {t('{count, number} not shipped, and refunded first', {
                    count: item.quantityToShip,
                  })}
                </div>
              )}
            </div>
            {left === 0 ? (
              <span className="muted">{whyNoneLeft(item)}</span>
            ) : (
              <div className={styles.quantity}>
                <CountInput
                  aria-label={t('Units of {name}', { name: label })}
                  min={0}
                  max={left}
                  placeholder="0"
                  value={quantities[position] || null}
                  onChange={(quantity) => onChange(quantities.with(position, Number(quantity)))}
                />
                <span className="muted">{t('of {count, number}', { count: left })}</span>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
