import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { Address, Order } from '@shared/api/sales/orders';
import type { CustomLine } from '@shared/api/selling/edits';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { AddressFields } from '@renderer/entities/order/address/address-fields';
import { useShop } from '@renderer/entities/shop/shop-api';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { required, requiredNumber } from '@renderer/ui/forms/form-rules';
import { MoneyInput, PercentInput } from '@renderer/ui/forms/number-inputs';

// Each fills in a part of the edit. Nothing is saved before the edit is.

interface PartProps<Values> {
  onDone: (values: Values) => void;
  onClose: () => void;
}

export function AddressDialog(
  props: PartProps<Address> & { title: string; address: Partial<Address> },
): ReactNode {
  const { title, address, onDone, onClose } = props;
  return (
    <FormDialog<Address>
      title={title}
      okText={t('Use this address')}
      onCancel={onClose}
      formProps={{ name: 'edited-address', initialValues: address, onFinish: onDone }}
    >
      <AddressFields isOwn={false} />
    </FormDialog>
  );
}

type Typed = Omit<CustomLine, 'quantity'>;

export function CustomLineDialog({
  order,
  onDone,
  onClose,
}: PartProps<Typed> & { order: Order }): ReactNode {
  const { taxRate } = useShop();
  return (
    <FormDialog<Typed>
      title={t('Add a custom line')}
      width={440}
      okText={t('Add to order')}
      onCancel={onClose}
      formProps={{ name: 'custom-line', autoComplete: 'off', onFinish: onDone }}
    >
      <Form.Item
        name="name"
        label={t('Description')}
        rules={[required(t('Please enter a description'))]}
      >
        <Input autoFocus maxLength={LIMITS.nameLength} />
      </Form.Item>
      <div className="field-row">
        <Form.Item
          name="price"
          label={t('Price')}
          rules={[requiredNumber(t('Please enter a price'))]}
        >
          <MoneyInput currency={order.currency} />
        </Form.Item>
        <Form.Item name="taxRate" label={t('Tax rate')}>
          <PercentInput placeholder={formatNumber(taxRate)} />
        </Form.Item>
      </div>
    </FormDialog>
  );
}
