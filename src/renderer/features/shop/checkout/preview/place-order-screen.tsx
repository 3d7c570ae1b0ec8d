import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { CheckoutMethod } from '@shared/api/sales/order-terms';
import { t } from '@shared/words/say';
import {
  cartItems,
  discount,
  guest,
  orderAttempt,
  orderNote,
  paymentMethod,
} from '@renderer/entities/cart/cart';
import { isShort } from '@renderer/entities/cart/cart-item';
import { CartNotices } from '@renderer/entities/cart/cart-notices';
import { CheckoutSteps } from '@renderer/entities/cart/checkout/checkout-steps';
import { isPlacing } from '@renderer/entities/cart/checkout/order-attempt';
import { RecoveredOrderNotice } from '@renderer/entities/cart/checkout/recovered-order-notice';
import { DiscountField } from '@renderer/entities/cart/discount/discount-field';
import { useCodeEntry } from '@renderer/entities/cart/discount/use-code-entry';
import { useCartRefresh } from '@renderer/entities/cart/stock-checks';
import { Columns, Page } from '@renderer/entities/shop/page';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useUser } from '@renderer/lib/identity/session';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { signInRoute } from '@renderer/lib/navigation/route-to';
import { useStore } from '@renderer/lib/state/store';
import { toast } from '@renderer/lib/state/toast';
import { QueryError } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';
import { BillingChoice } from './billing-choice';
import { DeliveryPanel, ItemsPanel, PreviewSums } from './preview-panels';
import { usePlaceOrder } from './use-place-order';
import { usePreview } from './use-preview';

export default function PlaceOrderScreen(): ReactNode {
  const method = useStore(paymentMethod);
  return method ? <OrderPreview chosen={method} /> : <Redirect to="/payment" />;
}

function OrderPreview({ chosen }: { chosen: CheckoutMethod }): ReactNode {
  const navigate = useNavigate();
  const user = useUser();
  const { allowsGuests } = useShop();
  const typedGuest = useStore(guest);
  const asGuest = !user && allowsGuests ? typedGuest : null;
  const items = useStore(cartItems);
  const code = useStore(discount);
  const codeEntry = useCodeEntry();
  // The total must not change under the finger that is about to accept it.
  const refresh = useCartRefresh({ isLive: false });
  const { query, draft, ...preview } = usePreview(chosen);
  const placeOrder = usePlaceOrder();
  // If an answer was lost, the missing stock or slot may be in this very order: only the shop can tell.
  const mayBePlaced = useStore(orderAttempt) !== null;

  if (preview.chooseAt && !mayBePlaced && !placeOrder.isPending) {
    return <Redirect to={preview.chooseAt} />;
  }

  function place(): void {
    const isKnown = user ?? asGuest;
    if (!isKnown || preview.lacksAddress) {
      void navigate(isKnown ? '/shipping' : signInRoute('/placeorder'));
      return;
    }
    if (!code && codeEntry.text.trim()) {
      codeEntry.apply(() =>
        toast.success(t('Please check the total with your code, then place your order.')),
      );
      return;
    }
    if (!isPlacing()) placeOrder.mutate(draft && { ...draft, note: orderNote.get() ?? undefined });
  }

  const isStuck = items.some(isShort) || query.isError;
  const summary = (
    <Panel title={t('Order Summary')}>
      <PreviewSums prices={preview.prices} booking={preview.booking} />
      <DiscountField
        discount={code}
        isApplied={preview.isCodeApplied}
        entry={codeEntry}
        onRemove={() => discount.set(null)}
      />
      <Button
        type="primary"
        size="large"
        disabled={items.length === 0 || query.isFetching || (isStuck && !mayBePlaced)}
        loading={placeOrder.isPending}
        onClick={place}
      >
        {t('Place Order')}
      </Button>
    </Panel>
  );
  return (
    <Page title={t('Preview Order:')} above={<CheckoutSteps current="order" />}>
      <Columns aside={summary}>
        <QueryError query={refresh.error ? refresh : query} />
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
        {asGuest && (
          <Panel
            title={t('Guest')}
            extra={<Link to="/guest?redirect=/placeorder">{t('Edit')}</Link>}
          >
            <div>
              <div>
                <bdi>{asGuest.name}</bdi>
              </div>
              <div>
                <bdi>{asGuest.email}</bdi>
              </div>
            </div>
          </Panel>
        )}
        <DeliveryPanel collects={preview.collects} booking={preview.booking} />
        <Panel title={t('Payment')} extra={<Link to="/payment">{t('Edit')}</Link>}>
          <p>{t('Method: {method}', { method: preview.methodName })}</p>
          <BillingChoice />
        </Panel>
        <ItemsPanel booking={preview.booking} />
      </Columns>
    </Page>
  );
}
