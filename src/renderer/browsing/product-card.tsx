import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Product } from '@shared/schemas/products';
import { useAddToCart } from '@renderer/cart/stock-checks';
import { productRoute } from '@renderer/navigation/route-to';
import { CardLayout } from './card-layout';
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
  const isSoldOut = !product.isFamilyInStock || addToCart.data === 'out-of-stock';
  return (
    <>
      <Button
        block
        variant="filled"
        color={isSoldOut ? 'default' : 'primary'}
        disabled={isSoldOut}
        aria-haspopup={hasOptions ? 'dialog' : undefined}
        onClick={() => (hasOptions ? setChoosing(true) : addToCart.mutate(product._id))}
      >
        {isSoldOut ? 'Out of stock' : 'Add to cart'}
      </Button>
      {isChoosing && <OptionsDialog product={product} onClose={() => setChoosing(false)} />}
    </>
  );
}
