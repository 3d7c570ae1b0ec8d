import { Button, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { IN_SHOP_STATUSES } from '@shared/order-terms';
import type { Address, Order } from '@shared/schemas/orders';
import { AddressFields } from '@renderer/components/address-fields';
import { Dialog } from '@renderer/components/dialog';
import { ShopForm } from '@renderer/components/shop-form';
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
  const [form] = Form.useForm<Address>();
  const correct = useCorrectAddress(order._id);
  return (
    <Dialog
      title={`Address of order #${order.number}`}
      okText="Save address"
      confirmLoading={correct.isPending}
      onOk={() => form.submit()}
      onCancel={onClose}
    >
      <ShopForm<Address>
        form={form}
        name="correction"
        initialValues={order.shippingAddress ?? undefined}
        onFinish={(address) => correct.mutate(address, { onSuccess: onClose })}
      >
        <AddressFields isOwn={false} />
        {/* So that Enter saves. */}
        <button type="submit" hidden disabled={correct.isPending} />
      </ShopForm>
    </Dialog>
  );
}
