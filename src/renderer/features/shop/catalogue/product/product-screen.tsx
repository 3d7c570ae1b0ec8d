import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import type { ProductPage } from '@shared/api/catalogue/products';
import { mostToOrder } from '@shared/catalogue/backorders';
import { t } from '@shared/words/say';
import { useAddToCart } from '@renderer/entities/cart/stock-checks';
import { Rating } from '@renderer/entities/product/cards/rating';
import { BackorderBadge } from '@renderer/entities/product/supply/backorder-badge';
import { supplyOf } from '@renderer/entities/product/variants/option-choices';
import { OptionPicker } from '@renderer/entities/product/variants/option-picker';
import { useChosenVariant } from '@renderer/entities/product/variants/use-chosen-variant';
import { useProductPage } from '@renderer/entities/product/variants/use-product-page';
import { Money } from '@renderer/entities/shop/money';
import { WindowTitle } from '@renderer/entities/shop/page';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { searchPath } from '../search-path';
import { ProductGallery } from './product-gallery';
import styles from './product-screen.module.css';

interface ProductScreenProps {
  /** Shown under the product. */
  children: (product: ProductPage) => ReactNode;
}

export function ProductScreen({ children }: ProductScreenProps): ReactNode {
  const { slug = '' } = useParams();
  const page = useProductPage(slug);
  return (
    <QueryView query={page}>
      {(product) => (
        <>
          <ProductDetails key={product.familyId} product={product} />
          {children(product)}
        </>
      )}
    </QueryView>
  );
}

function ProductDetails({ product }: { product: ProductPage }): ReactNode {
  const navigate = useNavigate();
  const [params, setParams] = useSearchParams();
  const addToCart = useAddToCart();
  const { name, brand, category, variants } = product;
  const wantedId = params.get('variant') ?? undefined;
  const variant = useChosenVariant(variants, wantedId) ?? product;
  const isOnSale = (id: string): boolean => variants.some(({ _id }) => _id === id);
  const isAvailable = mostToOrder(variant) > 0;

  const add = (): void =>
    addToCart.mutate(variant, {
      onSuccess: (outcome) => outcome === 'done' && void navigate('/cart'),
    });

  return (
    <article className={styles.product} data-sold-out={!isAvailable}>
      <WindowTitle title={name} />
      <ProductGallery name={name} image={variant.image || product.image} images={product.images} />
      <div className={styles.details}>
        <div className={styles.heading}>
          <div className="muted">
            {category && <Link to={searchPath({ category })}>{category}</Link>}
            {category && brand && ' · '}
            {brand}
          </div>
          <h1>{name}</h1>
          <Rating rating={product.rating} numReviews={product.numReviews} />
        </div>
        <div className={styles.price} aria-live="polite">
          <Money amount={variant.price} />
          {supplyOf(variant) === 'backorder' ? (
            <BackorderBadge expectedOn={variant.expectedOn} />
          ) : (
            <StatusBadge tone={isAvailable ? 'success' : 'danger'}>
              {isAvailable ? t('Available') : t('Unavailable')}
            </StatusBadge>
          )}
        </div>
        {!isOnSale(wantedId ?? variant._id) && (
          <Alert
            type="warning"
            showIcon
            title={t('Your earlier choice is no longer on sale. Please choose again.')}
          />
        )}
        <OptionPicker
          variants={variants}
          selected={variant}
          onSelect={({ _id }) =>
            setParams({ variant: _id }, { replace: true, preventScrollReset: true })
          }
        />
        {isAvailable && (
          <Button type="primary" size="large" loading={addToCart.isPending} onClick={add}>
            {t('Add to cart')}
          </Button>
        )}
        {product.description && (
          <section className={styles.description}>
            <h2>{t('Description')}</h2>
            <p>{product.description}</p>
          </section>
        )}
      </div>
    </article>
  );
}
