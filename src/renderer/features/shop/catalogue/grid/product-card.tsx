import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Product } from '@shared/api/catalogue/products';
import { mostToOrder } from '@shared/catalogue/backorders';
import { t } from '@shared/words/say';
import { cartItems } from '@renderer/entities/cart/cart';
import { useAddToCart } from '@renderer/entities/cart/stock-checks';
import { CardLayout } from '@renderer/entities/product/cards/card-layout';
import { productRoute } from '@renderer/lib/navigation/route-to';
import { useStore } from '@renderer/lib/state/store';
import { OptionsDialog } from './options-dialog';

export function ProductCard({ product }: { product: Product }): ReactNode {
  return (
    <CardLayout product={product} path={productRoute(product.slug)}>
      <CardAction product={product} />
    </CardLayout>
  );
}

function CardAction({ product }: { product: Product }): ReactNode {
  const addToCart = useAddToCart();
  const [isChoosing, setChoosing] = useState(false);
  const hasOptions = product.variantCount > 1;
  const inCart = useStore(cartItems).find(({ _id }) => _id === product._id)?.quantity ?? 0;
  // A refusal holds until there is more in the shop, or less in the cart.
  const isRefused = addToCart.data === 'out-of-stock' && inCart >= mostToOrder(product);
  const isSoldOut = !(product.isFamilyInStock || product.isFamilyOnBackorder) || isRefused;
  return (
    <>
      <Button
        block
        variant="filled"
        color={isSoldOut ? 'default' : 'primary'}
        disabled={isSoldOut}
        aria-haspopup={hasOptions ? 'dialog' : undefined}
        onClick={() => (hasOptions ? setChoosing(true) : addToCart.mutate(product))}
      >
        {isSoldOut ? t('Out of stock') : t('Add to cart')}
      </Button>
      {isChoosing && <OptionsDialog product={product} onClose={() => setChoosing(false)} />}
    </>
  );
}
