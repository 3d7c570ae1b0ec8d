import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { IN_SHOP_STATUSES } from '@shared/order-terms';
import type { Address, Order } from '@shared/schemas/orders';
import { AddressFields } from '@renderer/forms/address-fields';
import { FormDialog } from '@renderer/forms/form-dialog';
import { useCorrectAddress } from './orders-api';

export function CorrectAddress({ order }: { order: Order }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!order.shippingAddress || !IN_SHOP_STATUSES.includes(order.fulfilmentStatus)) return null;
  return (
    <div>
      <Button size="small" onClick={() => setOpen(true)}>
        Correct address
      </Button>
      {isOpen && <AddressDialog order={order} onClose={() => setOpen(false)} />}
    </div>
  );
}

function AddressDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const correct = useCorrectAddress(order._id);
  return (
    <FormDialog<Address>
      title={`Address of order #${order.number}`}
      okText="Save address"
      confirmLoading={correct.isPending}
      formProps={{
        name: 'correction',
        initialValues: order.shippingAddress ?? undefined,
        onFinish: (address) => correct.mutate(address, { onSuccess: onClose }),
      }}
      onCancel={onClose}
    >
      <AddressFields isOwn={false} />
    </FormDialog>
  );
}
