import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Product } from '@shared/api/catalogue/products';
import { BackorderBadge } from '@renderer/entities/product/supply/backorder-badge';
import { Money } from '@renderer/entities/shop/money';
import { thisDevice } from '@renderer/lib/identity/this-device';
import { rich } from '@renderer/lib/language/rich';
import { Picture } from '../pictures/picture';
import styles from './card-layout.module.css';
import { Rating } from './rating';

interface CardLayoutProps {
  product: Product;
  /** Where its picture and name lead. The kiosk has no such page. */
  path?: string;
  /** The card's one action. */
  children: ReactNode;
}

/** What a product's card shows, in the shop and on the kiosk. */
export function CardLayout({ product, path, children }: CardLayoutProps): ReactNode {
  const { name } = product;
  const price = <Money amount={product.price} />;
  const picture = <Picture image={product.image} size="card" />;
  const isOnBackorder = product.isFamilyOnBackorder && !thisDevice;
  return (
    <article
      className={styles.card}
      aria-label={name}
      data-sold-out={!product.isFamilyInStock && !isOnBackorder}
    >
      {path ? (
        <Link to={path} tabIndex={-1} aria-hidden>
          {picture}
        </Link>
      ) : (
        picture
      )}
      <div className={styles.text}>
        <h2>{path ? <Link to={path}>{name}</Link> : <span>{name}</span>}</h2>
        {(path || product.numReviews > 0) && (
          <Rating rating={product.rating} numReviews={product.numReviews} />
        )}
        {isOnBackorder && (
          <BackorderBadge expectedOn={product.variantCount > 1 ? null : product.expectedOn} />
        )}
      </div>
      <p className={styles.price}>
        {product.variantCount > 1
          ? rich('<small>From </small>{price}', {
              small: (text) => <span className="muted small">{text}</span>,
              price,
            })
          : price}
      </p>
      {children}
    </article>
  );
}
