import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Address } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { cartItems, deliveryChoice, discount, shippingAddress } from '@renderer/entities/cart/cart';
import { CheckoutSteps } from '@renderer/entities/cart/checkout/checkout-steps';
import { RecoveredOrderNotice } from '@renderer/entities/cart/checkout/recovered-order-notice';
import { AddressFields } from '@renderer/entities/order/address/address-fields';
import { Page } from '@renderer/entities/shop/page';
import { useFreshShop, useShop } from '@renderer/entities/shop/shop-api';
import { useUser } from '@renderer/lib/identity/session';
import { useCarriedState } from '@renderer/lib/language/carry-over';
import { useStore } from '@renderer/lib/state/store';
import { ShopForm } from '@renderer/ui/forms/shop-form';
import { useCarriedForm } from '@renderer/ui/forms/use-carried-form';
import { Panel } from '@renderer/ui/layout/panel';
import { Choices } from './choices';
import { choiceOf, isCollected, soleOffer } from './delivery/chosen-offer';
import { OfferChoice } from './delivery/offer-choice';
import { fetchOffers, offersRequestOf } from './delivery/offers-api';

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

function AddressForm(): ReactNode {
  const navigate = useNavigate();
  const form = useCarriedForm<Address>('shipping');
  const saved = useStore(shippingAddress);
  const { country, currency } = useShop();
  const isAdmin = useUser()?.isAdmin;
  const save = useMutation({
    /** Gives the next screen. */
    async mutationFn(address: Address) {
      shippingAddress.set(address);
      if (deliveryChoice.get()?.kind === 'pickup') deliveryChoice.set(null);
      const request = offersRequestOf(cartItems.get(), discount.get(), address, currency);
      // The preview asks again, and says what is wrong.
      const answer = request && (await fetchOffers(request).catch(() => null));
      if (!answer) return '/payment';
      const only = soleOffer(answer);
      // A van that a fuller cart would bring is worth a word. Admins hear of every van, wherever it goes.
      const missesVan = !isAdmin && answer.refused.some(({ kind }) => kind === 'local');
      if (!only || missesVan) return '/delivery';
      deliveryChoice.set(choiceOf(only));
      return '/payment';
    },
  });
  return (
    <ShopForm<Address>
      {...form}
      initialValues={saved ?? { country }}
      onFinish={(address) => save.mutate(address, { onSuccess: (next) => void navigate(next) })}
    >
      <AddressFields isOwn />
      <Button type="primary" size="large" htmlType="submit" loading={save.isPending} block>
        {t('Continue')}
      </Button>
    </ShopForm>
  );
}
