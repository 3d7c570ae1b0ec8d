import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { deliveryChoice } from '@renderer/entities/cart/cart';
import { CheckoutSteps } from '@renderer/entities/cart/checkout/checkout-steps';
import { RecoveredOrderNotice } from '@renderer/entities/cart/checkout/recovered-order-notice';
import { Page } from '@renderer/entities/shop/page';
import { useFreshShop } from '@renderer/entities/shop/shop-api';
import { useCarriedState } from '@renderer/lib/language/carry-over';
import { Panel } from '@renderer/ui/layout/panel';
import { Choices } from '../choices';
import { isCollected } from '../delivery/chosen-offer';
import { OfferChoice } from '../delivery/offer-choice';
import { AddressForm } from './address-form';

export default function ShippingScreen(): ReactNode {
  const shop = useFreshShop();
  const canCollect = shop.deliveryKinds.includes('pickup');
  const canSend = !canCollect || shop.deliveryKinds.length > 1;
  const [wanted, choose] = useCarriedState<'send' | 'collect'>(
    'shipping-way',
    isCollected(deliveryChoice.get(), shop) ? 'collect' : 'send',
  );
  const collects = canCollect && (wanted === 'collect' || !canSend);

  return (
    <Page
      title={collects ? t('Pickup') : t('Shipping Address')}
      width="medium"
      above={<CheckoutSteps current="shipping" />}
    >
      <RecoveredOrderNotice />
      {canSend && canCollect && (
        <Panel>
          <Choices
            label={t('How you get your order')}
            choices={[
              { value: 'send', title: t('Have it delivered') },
              { value: 'collect', title: t('Collect it') },
            ]}
            chosen={wanted}
            onChoose={choose}
            areShort
          />
        </Panel>
      )}
      <Panel>
        {collects && <OfferChoice address={null} />}
        {/* Only hidden, so that a look at pickup loses nothing that was typed. */}
        <div hidden={collects}>
          <AddressForm />
        </div>
      </Panel>
    </Page>
  );
}
