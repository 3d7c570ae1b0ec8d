import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Offer, Offers } from '@shared/api/delivery/offers';
import type { Address } from '@shared/api/sales/orders';
import { nameMethod } from '@shared/orders/word-delivery';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { cartItems, deliveryChoice } from '@renderer/entities/cart/cart';
import { CartNotices } from '@renderer/entities/cart/cart-notices';
import { EmptyCartNotice } from '@renderer/entities/cart/empty-cart-notice';
import { useCartRefresh } from '@renderer/entities/cart/stock-checks';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useCarriedState } from '@renderer/lib/language/carry-over';
import { useStore } from '@renderer/lib/state/store';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Choices, type Choice } from '../choices';
import { choiceOf, freeSlotOf } from './chosen-offer';
import { LostChoice, WhyNot } from './offer-notices';
import { useOffers, useOffersRequest } from './offers-api';
import { SlotChoice } from './slot-choice';

/** What is on offer for the address, or with none for collecting, to choose one and go on. */
export function OfferChoice({ address }: { address: Address | null }): ReactNode {
  const request = useOffersRequest(address);
  const query = useOffers(request);
  const items = useStore(cartItems);
  useCartRefresh({ isLive: false });
  if (items.length === 0) return <EmptyCartNotice />;
  if (!request) return <CartNotices items={items} />;
  return (
    <QueryView query={query}>
      {(answer) => <OfferForm answer={answer} isSent={!!address} />}
    </QueryView>
  );
}

function OfferForm({ answer, isSent }: { answer: Offers; isSent: boolean }): ReactNode {
  const navigate = useNavigate();
  const { currency } = useShop();
  const saved = useStore(deliveryChoice);
  const [methodId, setMethodId] = useCarriedState('delivery-method', saved?.methodId);
  const [slotStart, setSlotStart] = useCarriedState('delivery-slot', saved?.slotStart ?? null);
  const [isSlotAskedFor, askForSlot] = useState(false);

  // Whoever gave an address would rather have it sent.
  const offers = answer.offers.toSorted(
    (a, b) => Number(a.kind === 'pickup') - Number(b.kind === 'pickup'),
  );
  const offer = offers.find(({ _id }) => _id === methodId) ?? offers[0];
  const slot = offer && freeSlotOf(offer, slotStart);
  const lacksSlot = !!offer?.slots && !slot;

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        askForSlot(lacksSlot);
        if (!offer || lacksSlot) return;
        deliveryChoice.set(choiceOf(offer, slot?.start));
        void navigate('/payment');
      }}
    >
      {saved && (isSent || saved.kind === 'pickup') && <LostChoice answer={answer} saved={saved} />}
      <WhyNot answer={answer} isSent={isSent} />
      {offer && (
        <>
          <Choices
            label={t('Delivery method')}
            choices={offers.map((one) => describeOffer(one, currency))}
            chosen={offer._id}
            onChoose={(id) => {
              setMethodId(id);
              setSlotStart(null);
              askForSlot(false);
            }}
          />
          {offer.slots && (
            <SlotChoice
              key={offer._id}
              slots={offer.slots}
              chosen={slotStart}
              onChoose={setSlotStart}
            />
          )}
          {isSlotAskedFor && lacksSlot && (
            <Alert type="error" showIcon title={t('Please choose a time')} />
          )}
          <Button type="primary" size="large" htmlType="submit">
            {t('Continue')}
          </Button>
        </>
      )}
    </form>
  );
}

function describeOffer(offer: Offer, currency: string): Choice<string> {
  const { _id, name, kind, time, instructions, prices } = offer;
  // An owner's name for a method need not say that nothing is sent.
  const how = name && kind === 'pickup' && t('You collect it');
  return {
    value: _id,
    title: nameMethod(offer),
    extra:
      prices.shippingPrice > 0 ? formatMoney(prices.shippingPrice, currency) : t('Free|of charge'),
    hint: [[how, time].filter(Boolean).join(' · '), instructions].filter(Boolean).join('\n'),
  };
}
