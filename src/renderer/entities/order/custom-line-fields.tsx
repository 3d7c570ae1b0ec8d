import { Form, Input, type FormRule } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { required, requiredNumber } from '@renderer/ui/forms/form-rules';
import { MoneyInput, PercentInput } from '@renderer/ui/forms/number-inputs';

interface CustomLineFieldsProps {
  currency: string;
  hint?: string;
  mayBeFree?: boolean;
}

/** A form's `name`, `price` and `taxRate`, for something that is not in the catalogue. */
export function CustomLineFields({ currency, hint, mayBeFree }: CustomLineFieldsProps): ReactNode {
  const { taxRate } = useShop();
  const priceRule: FormRule = mayBeFree
    ? requiredNumber(t('Please enter a price'))
    : {
        required: true,
        type: 'number',
        min: Number.MIN_VALUE,
        message: t('Please enter a price above zero'),
      };
  return (
    <>
      <Form.Item
        name="name"
        label={t('Description')}
        extra={hint}
        rules={[required(t('Please enter a description'))]}
      >
        <Input autoFocus maxLength={LIMITS.nameLength} />
      </Form.Item>
      <div className="field-row">
        <Form.Item name="price" label={t('Price')} rules={[priceRule]}>
          <MoneyInput currency={currency} />
        </Form.Item>
        <Form.Item name="taxRate" label={t('Tax rate')}>
          <PercentInput placeholder={formatNumber(taxRate)} />
        </Form.Item>
      </div>
    </>
  );
}
