import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '@shared/words/say';
import { shippingAddress } from '@renderer/entities/cart/cart';
import { CheckoutSteps } from '@renderer/entities/cart/checkout/checkout-steps';
import { RecoveredOrderNotice } from '@renderer/entities/cart/checkout/recovered-order-notice';
import { AddressLines } from '@renderer/entities/order/address/address-lines';
import { Page } from '@renderer/entities/shop/page';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { useStore } from '@renderer/lib/state/store';
import { Panel } from '@renderer/ui/layout/panel';
import { OfferChoice } from './offer-choice';

/** The second half of the shipping step, for an address that leaves something to choose or explain. */
export default function DeliveryScreen(): ReactNode {
  const address = useStore(shippingAddress);
  if (!address) return <Redirect to="/shipping" />;
  return (
    <Page title={t('Delivery Method')} width="medium" above={<CheckoutSteps current="shipping" />}>
      <RecoveredOrderNotice />
      <Panel title={t('Shipping Address')} extra={<Link to="/shipping">{t('Edit')}</Link>}>
        <AddressLines address={address} />
      </Panel>
      <Panel>
        <OfferChoice address={address} />
      </Panel>
    </Page>
  );
}
