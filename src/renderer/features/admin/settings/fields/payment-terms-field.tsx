import { Form } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { requiredNumber } from '@renderer/ui/forms/form-rules';
import { CountInput } from '@renderer/ui/forms/number-inputs';

export function PaymentTermsField(): ReactNode {
  return (
    <Form.Item
      name="paymentTermsDays"
      label={t('Days to pay')}
      extra={t('For invoices, and for orders that are left on account.')}
      rules={[requiredNumber(t('Please enter a number'))]}
    >
      <CountInput min={0} max={LIMITS.paymentTermsDays} style={{ width: 160 }} />
    </Form.Item>
  );
}
