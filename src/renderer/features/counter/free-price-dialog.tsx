import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import { useShop } from '@renderer/api/shop';
import { Dialog } from '@renderer/components/dialog';
import { MoneyInput, PercentInput } from '@renderer/components/number-inputs';
import { ShopForm } from '@renderer/components/shop-form';
import { counter } from './counter-session';
import { addFreePrice } from './edit-sale';

interface Values {
  name: string;
  price: number;
  taxRate?: number | null;
}

const ABOVE_ZERO = { required: true, type: 'number', min: Number.MIN_VALUE } as const;

export function FreePriceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const shop = useShop();
  const [form] = Form.useForm<Values>();

  function add({ name, price, taxRate = null }: Values): void {
    counter.inTurn(() => addFreePrice({ name: name.trim(), price, taxRate }));
    onClose();
  }

  return (
    <Dialog
      title="Sell something at a free price"
      width={440}
      okText="Add to sale"
      onOk={() => form.submit()}
      onCancel={onClose}
    >
      <ShopForm<Values> form={form} name="free-price" autoComplete="off" onFinish={add}>
        <Form.Item
          name="name"
          label="Description"
          extra="It goes on the receipt. No stock is taken."
          rules={[{ required: true, whitespace: true, message: 'Say what it is' }]}
        >
          <Input autoFocus maxLength={LIMITS.nameLength} />
        </Form.Item>
        <div className="field-row">
          <Form.Item
            name="price"
            label="Price"
            rules={[{ ...ABOVE_ZERO, message: 'Enter a price above zero' }]}
          >
            <MoneyInput currency={shop.currency} />
          </Form.Item>
          <Form.Item name="taxRate" label="Tax rate">
            <PercentInput placeholder={String(shop.taxRate)} />
          </Form.Item>
        </div>
        {/* So that Enter adds it. */}
        <button type="submit" hidden />
      </ShopForm>
    </Dialog>
  );
}
