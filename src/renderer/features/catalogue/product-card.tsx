import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Product } from '@shared/schemas/products';
import { useAddToCart } from '@renderer/cart/stock-checks';
import { LinkButton } from '@renderer/components/link-button';
import { Money } from '@renderer/components/money';
import { Picture } from '@renderer/components/picture';
import { productPath } from '@renderer/components/product-text';
import styles from './product-card.module.css';
import { Rating } from './rating';

export function ProductCard({ product }: { product: Product }): ReactNode {
  const path = productPath(product.slug);
  return (
    <article className={styles.card} aria-label={product.name}>
      <Link to={path} tabIndex={-1} aria-hidden>
        <Picture image={product.image} size="card" />
      </Link>
      <div className={styles.text}>
        <h2>
          <Link to={path}>{product.name}</Link>
        </h2>
        <Rating rating={product.rating} numReviews={product.numReviews} />
      </div>
      <p className={styles.price}>
        {product.variantCount > 1 && <span className="muted small">From </span>}
        <Money amount={product.price} />
      </p>
      <CardAction product={product} />
    </article>
  );
}

const ACTION_LOOK = { block: true, color: 'primary', variant: 'filled' } as const;

function CardAction({ product }: { product: Product }): ReactNode {
  const addToCart = useAddToCart();
  if (!product.isFamilyInStock || addToCart.data === 'out-of-stock') {
    return (
      <Button block disabled color="default" variant="filled">
        Out of stock
      </Button>
    );
  }
  if (product.variantCount > 1) {
    return (
      <LinkButton {...ACTION_LOOK} to={productPath(product.slug)}>
        Choose options
      </LinkButton>
    );
  }
  return (
    <Button {...ACTION_LOOK} onClick={() => addToCart.mutate(product._id)}>
      Add to cart
    </Button>
  );
}
