import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ShopInfo } from '@shared/api/store/settings';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { cartItems, orderAttempt } from '@renderer/entities/cart/cart';
import { isShort } from '@renderer/entities/cart/cart-item';
import { CartLine } from '@renderer/entities/cart/cart-line';
import { CartNotices } from '@renderer/entities/cart/cart-notices';
import { isPlacing, recoverOrder } from '@renderer/entities/cart/checkout/order-attempt';
import { RecoveredOrderNotice } from '@renderer/entities/cart/checkout/recovered-order-notice';
import { EmptyCartNotice } from '@renderer/entities/cart/empty-cart-notice';
import { subtotalOf } from '@renderer/entities/cart/price-cart';
import { useCartRefresh } from '@renderer/entities/cart/stock-checks';
import { countUnits } from '@renderer/entities/order/count-units';
import { Columns, Page } from '@renderer/entities/shop/page';
import { useFreshShop } from '@renderer/entities/shop/shop-api';
import { useUser } from '@renderer/lib/identity/session';
import { signInRoute } from '@renderer/lib/navigation/route-to';
import { useStore } from '@renderer/lib/state/store';
import { QueryError } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';

function whatIsAdded({ deliveryKinds, pricesIncludeTax }: ShopInfo): string {
  if (deliveryKinds.every((kind) => kind === 'pickup')) {
    return pricesIncludeTax ? t('Prices include tax.') : t('Tax is added at checkout.');
  }
  return pricesIncludeTax
    ? t('Prices include tax. Shipping is added at checkout.')
    : t('Shipping and tax are added at checkout.');
}

export default function CartScreen(): ReactNode {
  const navigate = useNavigate();
  const shop = useFreshShop();
  const items = useStore(cartItems);
  const refresh = useCartRefresh();
  const isGuestsAttempt = !!useStore(orderAttempt)?.email;
  // Goods that have been ordered leave the cart before the shopper edits it.
  useQuery({
    queryKey: ['unanswered order'],
    queryFn: () => (isPlacing() ? null : recoverOrder()),
    enabled: useUser() !== null || isGuestsAttempt,
    gcTime: 0,
  });

  const summary = (
    <Panel>
      <h2 aria-live="polite">
        {t('Subtotal({count}): {amount}', {
          count: countUnits(items),
          amount: formatMoney(subtotalOf(items, shop.currency), shop.currency),
        })}
      </h2>
      <p className="muted small">
        {whatIsAdded(shop)}
        {shop.shipsFreeAbove !== null && (
          <>
            {' '}
            {t('Orders above {amount} ship free.', {
              amount: formatMoney(shop.shipsFreeAbove, shop.currency),
            })}
          </>
        )}
      </p>
      <Button
        type="primary"
        size="large"
        disabled={items.length === 0 || items.some(isShort)}
        onClick={() => void navigate(signInRoute('/shipping'))}
      >
        {t('Go to Checkout')}
      </Button>
    </Panel>
  );
  return (
    <Page title={t('Shopping Cart')}>
      <Columns aside={summary}>
        <QueryError query={refresh} />
        <RecoveredOrderNotice />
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
