import { Checkbox, Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import type { DiscountCode, DiscountUpdate } from '@shared/schemas/discounts';
import { useShop } from '@renderer/api/shop';
import { DayPicker } from '@renderer/forms/day-picker';
import { FormDialog } from '@renderer/forms/form-dialog';
import { required, requiredNumber } from '@renderer/forms/form-rules';
import { CountInput, MoneyInput, PercentInput } from '@renderer/forms/number-inputs';
import { useSaveDiscount } from './discounts-api';

type Values = Omit<DiscountUpdate, 'minimum'> & { minimum?: number | null };

const NEW_CODE: Values = { kind: 'percent', isActive: true, isOncePerCustomer: false };

interface DiscountDialogProps {
  /** Missing for a new one. */
  discount?: DiscountCode;
  onClose: () => void;
}

export function DiscountDialog({ discount, onClose }: DiscountDialogProps): ReactNode {
  const { currency } = useShop();
  const [form] = Form.useForm<Values>();
  const initial = discount ? { ...discount, minimum: discount.minimum || null } : NEW_CODE;
  const kind = Form.useWatch('kind', form) ?? initial.kind;
  const save = useSaveDiscount(discount?._id);
  const submit = (values: Values): void =>
    save.mutate({ ...values, minimum: values.minimum ?? 0 }, { onSuccess: onClose });

  return (
    <FormDialog<Values>
      title={discount ? `Edit ${discount.code}` : 'New discount code'}
      okText="Save code"
      confirmLoading={save.isPending}
      formProps={{ form, name: 'discount', initialValues: initial, onFinish: submit }}
      onCancel={onClose}
    >
      <Form.Item
        name="code"
        label="Code"
        extra="Shoppers type it at checkout, in any letter case."
        rules={[required('a code')]}
      >
        <Input autoFocus autoComplete="off" maxLength={LIMITS.discountCodeLength} />
      </Form.Item>
      <div className="field-row">
        <Form.Item name="kind" label="Takes off">
          <Radio.Group optionType="button" block>
            <Radio value="percent">Percent</Radio>
            <Radio value="amount">Amount</Radio>
          </Radio.Group>
        </Form.Item>
        <Form.Item name="value" label="Discount" rules={[requiredNumber('the discount')]}>
          {kind === 'percent' ? <PercentInput /> : <MoneyInput currency={currency} />}
        </Form.Item>
      </div>
      <div className="field-row">
        <DayField name="from" label="First day" />
        <DayField name="to" label="Last day" />
      </div>
      <div className="field-row">
        <Form.Item name="minimum" label="Minimum for the items">
          <MoneyInput currency={currency} placeholder="None" />
        </Form.Item>
        <Form.Item name="useLimit" label="Use limit">
          <CountInput min={1} max={LIMITS.discountUses} placeholder="None" />
        </Form.Item>
      </div>
      <div className="stack">
        <Form.Item name="isOncePerCustomer" valuePropName="checked" noStyle>
          <Checkbox>Once for each customer</Checkbox>
        </Form.Item>
        <Form.Item name="isActive" valuePropName="checked" noStyle>
          <Checkbox>Switched on</Checkbox>
        </Form.Item>
      </div>
    </FormDialog>
  );
}

function DayField({ name, label }: { name: 'from' | 'to'; label: string }): ReactNode {
  return (
    <Form.Item
      name={name}
      label={label}
      getValueProps={(day: string | null | undefined) => ({ day: day ?? '' })}
      normalize={(day: string) => day || null}
    >
      <DayPicker isOptional isWide label={label} day="" onChange={() => undefined} />
    </Form.Item>
  );
}
