import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { CHECKOUT_METHODS, type CheckoutMethod } from '@shared/api/sales/order-terms';
import { msg, type Words } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { deliveryChoice, paymentMethod, shippingAddress } from '@renderer/entities/cart/cart';
import { CheckoutSteps } from '@renderer/entities/cart/checkout/checkout-steps';
import { CounterNote } from '@renderer/entities/order/payment/counter-note';
import { Page } from '@renderer/entities/shop/page';
import { useFreshShop } from '@renderer/entities/shop/shop-api';
import { useCarriedState } from '@renderer/lib/language/carry-over';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { useStore } from '@renderer/lib/state/store';
import { Panel } from '@renderer/ui/layout/panel';
import { Choices } from './choices';
import { methodToUse, nameOffered, offeredMethods } from './offered-methods';

const HINTS: Record<CheckoutMethod, Words> = {
  PayPal: msg('With your wallet'),
  Card: msg('Debit or credit'),
  Transfer: msg('In advance. You get our bank details with your order'),
  Counter: msg('In person, at the shop'),
};

export default function PaymentMethodScreen(): ReactNode {
  const navigate = useNavigate();
  const shop = useFreshShop();
  const address = useStore(shippingAddress);
  const [wanted, choose] = useCarriedState(
    'payment-method',
    paymentMethod.get() ?? CHECKOUT_METHODS[0],
  );
  const delivery = useStore(deliveryChoice);
  if (!address && delivery?.kind !== 'pickup') return <Redirect to="/" />;

  const chosen = methodToUse(wanted, shop, delivery);
  const isPaidLater = (method: CheckoutMethod): boolean =>
    method === 'Counter' && !!delivery?.allowsPayOnDelivery;
  const choices = offeredMethods(shop, delivery).map((method) => ({
    value: method,
    title: say(nameOffered(method, delivery)),
    hint: isPaidLater(method) ? t('Nothing to pay until you have your order') : say(HINTS[method]),
  }));

  return (
    <Page title={t('Payment Method')} width="medium" above={<CheckoutSteps current="payment" />}>
      <Panel>
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            paymentMethod.set(chosen);
            void navigate('/placeorder');
          }}
        >
          <Choices
            label={t('Payment Method')}
            choices={choices}
            chosen={chosen}
            onChoose={choose}
          />
          {!shop.acceptsPayPal && chosen === 'Counter' && !isPaidLater(chosen) && (
            <CounterNote>{t('This shop does not take payments online.')}</CounterNote>
          )}
          <Button type="primary" size="large" htmlType="submit">
            {t('Continue')}
          </Button>
        </form>
      </Panel>
    </Page>
  );
}
