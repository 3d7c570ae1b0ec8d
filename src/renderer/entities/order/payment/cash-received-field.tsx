import { Form } from 'antd';
import type { ReactNode } from 'react';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';

interface CashReceivedFieldProps {
  due: number;
  tendered: number;
  currency: string;
  /** The name of the field that can change what is due. */
  dependsOn: string;
}

/** The form's field `tendered`, with the change to give. */
export function CashReceivedField({
  due,
  tendered,
  currency,
  dependsOn,
}: CashReceivedFieldProps): ReactNode {
  const money = (amount: number): string => formatMoney(amount, currency);
  return (
    <Form.Item
      name="tendered"
      label={t('Cash received')}
      extra={
        tendered > due && (
          <strong>{t('Change: {amount}', { amount: money(tendered - due) })}</strong>
        )
      }
      dependencies={[dependsOn]}
      rules={[
        {
          type: 'number',
          min: due,
          message: t('This is less than {amount}', { amount: money(due) }),
        },
      ]}
    >
      <MoneyInput currency={currency} placeholder={t('Exact')} />
    </Form.Item>
  );
}
