import { Button, Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { AHEAD_CHANNELS } from '@shared/api/sales/order-terms';
import type { Address, Order } from '@shared/api/sales/orders';
import { nameMethod, wordSlot } from '@shared/orders/word-delivery';
import { t } from '@shared/words/say';
import { useDeliveryMethods, useDeliveryZones } from '@renderer/entities/delivery/delivery-api';
import { nameAmong } from '@renderer/entities/delivery/word-zone';
import { AddressLines } from '@renderer/entities/order/address/address-lines';
import { useShop } from '@renderer/entities/shop/shop-api';
import { hasGoodsToEdit, type DraftProps } from './edit-draft';
import { useSlots } from './editing-api';
import styles from './editing.module.css';

export type AddressKind = 'shippingAddress' | 'billingAddress';

export const addressIn = (
  { order, draft }: Omit<DraftProps, 'change'>,
  kind: AddressKind,
): Address | null => (draft[kind] === undefined ? order[kind] : draft[kind]);

export function DeliveryFields(
  props: DraftProps & { onAddress: (kind: AddressKind) => void },
): ReactNode {
  const { order, draft, change, onAddress } = props;
  const { delivery, channel } = order;
  const methods = useDeliveryMethods().data ?? [];
  const zones = useDeliveryZones().data ?? [];
  const methodId = draft.deliveryMethodId ?? delivery.methodId;
  const method = methods.find(({ _id }) => _id === methodId);
  const isOwn = methodId === delivery.methodId;
  const canChange = hasGoodsToEdit(order) && AHEAD_CHANNELS.includes(channel);
  const others = methods.filter(({ _id, isOffered }) => isOffered && _id !== delivery.methodId);
  const options = [
    { value: delivery.methodId ?? '', label: nameMethod(delivery) },
    ...others.map((other) => ({ value: other._id, label: nameAmong(other, methods, zones) })),
  ];

  function chooseMethod(id: string): void {
    const isCollected = (methods.find(({ _id }) => _id === id) ?? delivery).kind === 'pickup';
    change(({ shippingAddress }) => ({
      deliveryMethodId: id || undefined,
      slotStart: undefined,
      shippingAddress: isCollected ? undefined : shippingAddress,
    }));
    if (!isCollected && !addressIn(props, 'shippingAddress')) onAddress('shippingAddress');
  }

  const billing = addressIn(props, 'billingAddress');
  return (
    <div>
      {canChange && (
        <div className="field-row">
          {others.length > 0 && (
            <Form.Item label={t('Delivery method')} htmlFor="edit-method">
              <Select
                id="edit-method"
                options={options}
                value={methodId ?? ''}
                onChange={chooseMethod}
              />
            </Form.Item>
          )}
          {method?.schedule && (
            <SlotField
              methodId={method._id}
              booked={isOwn ? delivery.slot : null}
              value={draft.slotStart}
              onChange={(slotStart) => change(() => ({ slotStart }))}
            />
          )}
        </div>
      )}
      <div className={styles.addresses}>
        {canChange && (method ?? delivery).kind !== 'pickup' && (
          <AddressField title={t('Shipping address')} address={addressIn(props, 'shippingAddress')}>
            <Button size="small" onClick={() => onAddress('shippingAddress')}>
              {t('Change shipping address')}
            </Button>
          </AddressField>
        )}
        <AddressField title={t('Billing address')} address={billing}>
          <Button size="small" onClick={() => onAddress('billingAddress')}>
            {billing ? t('Change billing address') : t('Add a billing address')}
          </Button>
          {billing && (
            <Button size="small" onClick={() => change(() => ({ billingAddress: null }))}>
              {t('Remove')}
            </Button>
          )}
        </AddressField>
      </div>
    </div>
  );
}

function AddressField(props: {
  title: string;
  address: Address | null;
  children: ReactNode;
}): ReactNode {
  const { title, address, children } = props;
  return (
    <section aria-label={title}>
      <div className="muted small">{title}</div>
      {address && <AddressLines address={address} />}
      <div className="cluster">{children}</div>
    </section>
  );
}

interface SlotFieldProps {
  methodId: string;
  /** The order's own, which may be full or past. */
  booked: Order['delivery']['slot'];
  value: string | undefined;
  onChange: (start: string) => void;
}

function SlotField({ methodId, booked, value, onChange }: SlotFieldProps): ReactNode {
  const { timeZone } = useShop();
  const others = useSlots(methodId).data?.filter(({ start }) => start !== booked?.start) ?? [];
  const options = [...(booked ? [{ ...booked, isFull: false }] : []), ...others].map((slot) => ({
    value: slot.start,
    label: wordSlot(slot, timeZone),
    disabled: slot.isFull,
  }));
  return (
    <Form.Item label={t('Time slot')} htmlFor="edit-slot">
      <Select
        id="edit-slot"
        popupMatchSelectWidth={false}
        options={options}
        value={value ?? booked?.start}
        onChange={onChange}
      />
    </Form.Item>
  );
}
