import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Product } from '@shared/schemas/products';
import { useAddToCart } from '@renderer/cart/stock-checks';
import { LinkButton } from '@renderer/components/link-button';
import { productRoute } from '@renderer/navigation/route-to';
import { CardLayout } from './card-layout';

export function ProductCard({ product }: { product: Product }): ReactNode {
  return (
    <CardLayout product={product} path={productRoute(product.slug)}>
      <CardAction product={product} />
    </CardLayout>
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
      <LinkButton {...ACTION_LOOK} to={productRoute(product.slug)}>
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
