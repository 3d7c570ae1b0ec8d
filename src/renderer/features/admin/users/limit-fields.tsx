import { Form } from 'antd';
import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { requiredNumber } from '@renderer/ui/forms/form-rules';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';

/** For staff. Admins have no limit. */
export function LimitFields(): ReactNode {
  const { currency } = useShop();
  return (
    <>
      <Form.Item
        name="refundLimit"
        label={t('Refund limit')}
        extra={t('The most that refunds on one order may come to. With 0, they make none.')}
        rules={[requiredNumber(t('Please enter an amount, or 0'))]}
      >
        <MoneyInput currency={currency} />
      </Form.Item>
      <Form.Item
        name="discountLimit"
        label={t('Discount limit')}
        extra={t(
          'The most that they may take off one order, by prices, shipping and discount together.',
        )}
        rules={[requiredNumber(t('Please enter an amount, or 0'))]}
      >
        <MoneyInput currency={currency} />
      </Form.Item>
    </>
  );
}
