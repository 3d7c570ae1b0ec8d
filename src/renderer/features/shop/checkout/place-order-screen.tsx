import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { PaymentMethod } from '@shared/api/sales/order-terms';
import { t } from '@shared/words/say';
import {
  cartItems,
  discount,
  orderAttempt,
  paymentMethod,
  shippingAddress,
} from '@renderer/entities/cart/cart';
import { asOrdered, isShort } from '@renderer/entities/cart/cart-item';
import { CartNotices, LineChanges } from '@renderer/entities/cart/cart-notices';
import { CheckoutSteps } from '@renderer/entities/cart/checkout/checkout-steps';
import { isPlacing } from '@renderer/entities/cart/checkout/order-attempt';
import { RecoveredOrderNotice } from '@renderer/entities/cart/checkout/recovered-order-notice';
import { DiscountField } from '@renderer/entities/cart/discount/discount-field';
import { useCodeEntry } from '@renderer/entities/cart/discount/use-code-entry';
import { EmptyCartNotice } from '@renderer/entities/cart/empty-cart-notice';
import { priceCart } from '@renderer/entities/cart/price-cart';
import { useCartRefresh } from '@renderer/entities/cart/stock-checks';
import { AddressLines } from '@renderer/entities/order/address/address-lines';
import { METHOD_NAMES } from '@renderer/entities/order/payment/payment-names';
import { PriceSummary } from '@renderer/entities/order/views/price-summary';
import { ItemAmount, ItemLine } from '@renderer/entities/product/item-line';
import { Columns, Page } from '@renderer/entities/shop/page';
import { useFreshShop } from '@renderer/entities/shop/shop-api';
import { useUser } from '@renderer/lib/identity/session';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { signInRoute } from '@renderer/lib/navigation/route-to';
import { useStore } from '@renderer/lib/state/store';
import { toast } from '@renderer/lib/state/toast';
import { QueryError } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';
import { methodToUse } from './offered-methods';
import { usePlaceOrder } from './use-place-order';

export default function PlaceOrderScreen(): ReactNode {
  const method = useStore(paymentMethod);
  return method ? <OrderPreview chosen={method} /> : <Redirect to="/payment" />;
}

function OrderPreview({ chosen }: { chosen: PaymentMethod }): ReactNode {
  const navigate = useNavigate();
  const user = useUser();
  const address = useStore(shippingAddress);
  const items = useStore(cartItems);
  const code = useStore(discount);
  const codeEntry = useCodeEntry();
  const shop = useFreshShop();
  const method = methodToUse(chosen, shop);
  const prices = priceCart(items, shop, code);
  // The total must not change under the finger that is about to accept it.
  const refresh = useCartRefresh({ isLive: false });
  const placeOrder = usePlaceOrder();
  // If an answer was lost, the missing stock may be in this very order: only the shop can tell.
  const mayBePlaced = useStore(orderAttempt) !== null;

  function place(): void {
    if (!user || !address) {
      void navigate(user ? '/shipping' : signInRoute('/placeorder'));
      return;
    }
    if (!code && codeEntry.text.trim()) {
      codeEntry.apply(() =>
        toast.success(t('Please check the total with your code, then place your order.')),
      );
      return;
    }
    if (isPlacing()) return;
    placeOrder.mutate({
      orderItems: items.map(asOrdered),
      shippingAddress: address,
      paymentMethod: method,
      discountCode: prices.discountCode ?? undefined,
      totalPrice: prices.totalPrice,
      isTotalExact: true,
      currency: prices.currency,
    });
  }

  const summary = (
    <PriceSummary prices={prices}>
      <DiscountField
        discount={code}
        prices={prices}
        entry={codeEntry}
        onRemove={() => discount.set(null)}
      />
      <Button
        type="primary"
        size="large"
        disabled={items.length === 0 || (items.some(isShort) && !mayBePlaced)}
        loading={placeOrder.isPending}
        onClick={place}
      >
        {t('Place Order')}
      </Button>
    </PriceSummary>
  );
  return (
    <Page title={t('Preview Order:')} above={<CheckoutSteps current="order" />}>
      <Columns aside={summary}>
        <QueryError query={refresh} />
        {mayBePlaced && !placeOrder.isPending && (
          <Alert
            type="info"
            role="status"
            showIcon
            title={t(
              'We could not confirm your order. Place it again: it will not be placed twice.',
            )}
          />
        )}
        <RecoveredOrderNotice />
        <CartNotices items={items} />
        <Panel title={t('Shipping')} extra={<Link to="/shipping">{t('Edit')}</Link>}>
          {address ? (
            <AddressLines address={address} />
          ) : (
            <p className="muted">{t('No address yet')}</p>
          )}
        </Panel>
        <Panel title={t('Payment')} extra={<Link to="/payment">{t('Edit')}</Link>}>
          <p>{t('Method: {method}', { method: METHOD_NAMES[method] })}</p>
        </Panel>
        <Panel title={t('Items')} extra={<Link to="/cart">{t('Edit')}</Link>}>
          {items.length === 0 ? (
            <EmptyCartNotice />
          ) : (
            <ul>
              {items.map((item) => (
                <ItemLine key={item._id} item={item} note={<LineChanges item={item} />}>
                  <ItemAmount item={item} currency={prices.currency} />
                </ItemLine>
              ))}
            </ul>
          )}
        </Panel>
      </Columns>
    </Page>
  );
}
