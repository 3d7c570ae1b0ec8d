import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { OrderItem } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { formatMoney } from '@shared/words/formats';
import { productRoute } from '@renderer/lib/navigation/route-to';
import styles from './item-line.module.css';
import { Picture } from './pictures/picture';

type Item = Pick<OrderItem, '_id' | 'name' | 'slug' | 'image' | 'options' | 'quantity' | 'price'>;

interface ItemLineProps {
  /** Only a cart's line has a stock. */
  item: Item & { countInStock?: number; allowsBackorder?: boolean };
  /** Shown under the name. */
  note?: ReactNode;
  /** Whether the name leads to the product's page, as it does if it has one. */
  isLinked?: boolean;
  children: ReactNode;
}

/** One product in a cart, a preview or an order. It goes in a `ul`. */
export function ItemLine({ item, note, isLinked = true, children }: ItemLineProps): ReactNode {
  const variantId = item.options.length > 0 ? item._id : undefined;
  const { details } = wordLine(item);
  return (
    <li className={styles.line} data-sold-out={item.countInStock === 0 && !item.allowsBackorder}>
      <Picture image={item.image} size="thumb" />
      <div className={styles.body}>
        <div className={styles.product}>
          {isLinked && item.slug ? (
            <Link to={productRoute(item.slug, variantId)}>{item.name}</Link>
          ) : (
            <span>{item.name}</span>
          )}
          {details && <div className="muted small">{details}</div>}
          {note}
        </div>
        <div className={styles.figures}>{children}</div>
      </div>
    </li>
  );
}

export function ItemAmount({ item, currency }: { item: Item; currency: string }): ReactNode {
  return (
    <>
      <span className="muted">
        {item.quantity} × {formatMoney(item.price, currency)}
      </span>
      <strong>{formatMoney(item.price * item.quantity, currency)}</strong>
    </>
  );
}
