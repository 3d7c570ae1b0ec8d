import { Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import type { DeskPricing } from '@shared/api/desk-orders/desk-orders';
import type { Customer } from '@shared/api/people/customers';
import { nameMethod, wordSlot } from '@shared/orders/word-delivery';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';
import { writeAmount } from '@renderer/ui/forms/write-number';
import { Panel } from '@renderer/ui/layout/panel';
import { NO_DELIVERY, type Draft, type DraftHandle } from '../draft';
import { chosenOffer, chosenSlot } from '../pricing';
import { AddressChoice } from './address-choice';
import { Labelled, Obstacle } from './field';
import { FIELD_IDS } from './field-ids';
import styles from './form.module.css';

interface DeliveryPanelProps {
  handle: DraftHandle;
  priced: DeskPricing | undefined;
  customer: Customer | undefined;
}

export function DeliveryPanel({ handle, priced, customer }: DeliveryPanelProps): ReactNode {
  const { draft, change } = handle;
  return (
    <Panel title={t('Delivery')}>
      <div className={styles.pair}>
        <div className="stack">
          {priced && <Ways draft={draft} priced={priced} onChange={change} />}
          <Obstacle text={priced?.problems.delivery} />
          {priced?.method && <MethodFields draft={draft} priced={priced} onChange={change} />}
        </div>
        <AddressChoice
          title={t('Shipping address')}
          addLabel={t('Add a shipping address')}
          customer={customer}
          address={draft.shippingAddress}
          onChange={(shippingAddress) =>
            change({
              shippingAddress,
              ...(!(shippingAddress && draft.shippingAddress) && NO_DELIVERY),
            })
          }
        />
      </div>
    </Panel>
  );
}

interface PartProps {
  draft: Draft;
  priced: DeskPricing;
  onChange: DraftHandle['change'];
}

function Ways({ draft, priced, onChange }: PartProps): ReactNode {
  const { offers, method, problems, currency } = priced;
  const suggested = problems.delivery ? undefined : (method?._id ?? 'collected');
  const chosen = draft.handOver ?? draft.deliveryMethodId ?? suggested;
  const hasOwnPickup = offers.some(({ kind, slots }) => kind === 'pickup' && !slots);
  const ways = [
    ...offers.map((offer) => ({
      value: offer._id,
      label: [nameMethod(offer), offer.price > 0 && formatMoney(offer.price, currency)]
        .filter(Boolean)
        .join(' · '),
    })),
    ...(hasOwnPickup && chosen !== 'collected'
      ? []
      : [{ value: 'collected', label: t('Collected later') }]),
    { value: 'at_once', label: t('Taken at once') },
  ];
  const choose = (way: string): void =>
    onChange({
      ...NO_DELIVERY,
      ...(way === 'collected' || way === 'at_once' ? { handOver: way } : { deliveryMethodId: way }),
    });
  return (
    <Radio.Group
      id={FIELD_IDS.delivery}
      name="desk-way"
      vertical
      className={styles.ways}
      aria-label={t('Delivery method')}
      value={chosen}
      options={ways}
      onChange={({ target }) => choose(target.value as string)}
    />
  );
}

function MethodFields({ draft, priced, onChange }: PartProps): ReactNode {
  const { timeZone } = useShop();
  const { currency, listShippingPrice, method } = priced;
  const slots = chosenOffer(priced)?.slots;
  const hasPrice = method?.kind !== 'pickup' || listShippingPrice > 0;
  // What is typed here belongs to this method, though the server only suggested it.
  const change = (changes: Partial<Draft>): void =>
    onChange({ ...changes, deliveryMethodId: method?._id });
  if (!slots && !hasPrice) return null;
  return (
    <>
      {slots && (
        <Labelled id="desk-slot" label={t('Time slot')}>
          <Select
            id="desk-slot"
            showSearch={{ optionFilterProp: 'label' }}
            value={chosenSlot(draft, priced)?.start}
            options={slots.map((slot) => ({
              value: slot.start,
              label: wordSlot(slot, timeZone),
              disabled: slot.isFull,
            }))}
            onChange={(slotStart: string) => change({ slotStart })}
          />
        </Labelled>
      )}
      {hasPrice && (
        <Labelled id="desk-shipping" label={t('Shipping price')}>
          <MoneyInput
            id="desk-shipping"
            className={styles.price}
            style={{ width: 124 }}
            currency={currency}
            placeholder={writeAmount(listShippingPrice, currency)}
            value={draft.shippingPrice}
            onChange={(price) =>
              change({ shippingPrice: price === null ? undefined : Number(price) })
            }
          />
        </Labelled>
      )}
    </>
  );
}
