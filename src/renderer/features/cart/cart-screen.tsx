import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useShop } from '@renderer/api/shop';
import { cartItems } from '@renderer/cart/cart';
import { isShort } from '@renderer/cart/cart-item';
import { CartLine } from '@renderer/cart/cart-line';
import { CartNotices } from '@renderer/cart/cart-notices';
import { EmptyCartNotice } from '@renderer/cart/empty-cart-notice';
import { priceCart } from '@renderer/cart/price-cart';
import { useCartRefresh } from '@renderer/cart/stock-checks';
import { Money } from '@renderer/components/money';
import { Columns, Page } from '@renderer/components/page';
import { Panel } from '@renderer/components/panel';
import { QueryError } from '@renderer/components/query-view';
import { signInRoute } from '@renderer/navigation/route-to';
import { countUnits } from '@renderer/orders/count-units';
import { useStore } from '@renderer/state/store';

export default function CartScreen(): ReactNode {
  const navigate = useNavigate();
  const shop = useShop();
  const items = useStore(cartItems);
  const refresh = useCartRefresh();

  const summary = (
    <Panel>
      <h2 aria-live="polite">
        Subtotal({countUnits(items)}): <Money amount={priceCart(items, shop).itemsPrice} />
      </h2>
      <p className="muted small">
        {shop.pricesIncludeTax ? 'Prices include tax. Shipping is' : 'Shipping and tax are'} added
        at checkout.
        {shop.shippingPrice > 0 && shop.freeShippingAbove !== null && (
          <>
            {' '}
            Orders above <Money amount={shop.freeShippingAbove} /> ship free.
          </>
        )}
      </p>
      <Button
        type="primary"
        size="large"
        disabled={items.length === 0 || items.some(isShort)}
        onClick={() => void navigate(signInRoute('/shipping'))}
      >
        Go to Checkout
      </Button>
    </Panel>
  );
  return (
    <Page title="Shopping Cart">
      <Columns aside={summary}>
        <QueryError query={refresh} />
        <CartNotices items={items} />
        {items.length === 0 ? (
          <EmptyCartNotice />
        ) : (
          <Panel>
            <ul>
              {items.map((item) => (
                <CartLine key={item._id} item={item} />
              ))}
            </ul>
          </Panel>
        )}
      </Columns>
    </Page>
  );
}
