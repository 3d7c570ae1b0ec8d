import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { Address, Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { EditDialog } from '@renderer/entities/edit/edit-form';
import { asText, type FormWords } from '@renderer/entities/edit/field-words';
import { useEditForm } from '@renderer/entities/edit/use-edit-form';
import { AddressFields } from '@renderer/entities/order/address/address-fields';
import { fetchOrder } from '@renderer/entities/order/orders-api';
import { correctAddress } from './details-api';

const words = (): FormWords<Partial<Address>> => ({
  fullName: asText(t('Full Name')),
  company: asText(t('Company')),
  address: asText(t('Address|street and number')),
  address2: asText(t('Flat, floor or building')),
  postalCode: asText(t('Postal Code')),
  city: asText(t('City')),
  region: asText(t('State or Region')),
  country: asText(t('Country')),
  phone: asText(t('Phone')),
});

const addressOf = (order: Order): Partial<Address> => order.shippingAddress ?? {};

export function CorrectAddress({ order }: { order: Order }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!order.shippingAddress || !TO_SEND_STATUSES.includes(order.fulfilmentStatus)) return null;
  return (
    <div>
      <Button size="small" onClick={() => setOpen(true)}>
        {t('Correct address')}
      </Button>
      {isOpen && <AddressDialog order={order} onClose={() => setOpen(false)} />}
    </div>
  );
}

function AddressDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const edit = useEditForm({
    name: t('the address of order #{number}', { number: order.number }),
    words: words(),
    opened: addressOf(order),
    reload: async () => addressOf(await fetchOrder(order._id)),
    send: async (changes) => addressOf(await correctAddress(order._id, changes)),
    onSaved: onClose,
  });
  return (
    <EditDialog
      edit={edit}
      name="correction"
      title={t('Address of order #{number}', { number: order.number })}
      okText={t('Save address')}
      onCancel={onClose}
    >
      <AddressFields isOwn={false} />
    </EditDialog>
  );
}
