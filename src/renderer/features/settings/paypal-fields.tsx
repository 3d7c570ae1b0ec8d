import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import { isPayPalCurrency } from '@shared/paypal-currencies';
import type { Settings } from '@shared/schemas/settings';
import { useShop } from '@renderer/api/shop';
import { Panel } from '@renderer/components/panel';
import { StatusBadge } from '@renderer/components/status-badge';

const ENVIRONMENTS = [
  { value: 'live', label: 'Live' },
  { value: 'sandbox', label: 'Sandbox, for trying it out' },
];

export function PayPalFields({ paypal }: { paypal: Settings['paypal'] }): ReactNode {
  const { acceptsPayPal, currency } = useShop();
  const badge = (
    <StatusBadge tone={acceptsPayPal ? 'success' : 'neutral'}>
      {acceptsPayPal ? 'On' : 'Off'}
      {!isPayPalCurrency(currency) && `: PayPal does not take ${currency}`}
    </StatusBadge>
  );
  if (paypal.isSetByEnvironment) {
    return (
      <Panel title="PayPal" extra={badge}>
        <p className="muted">
          PayPal is set by the server&apos;s <code>PAYPAL_*</code> variables. Change it there.
        </p>
      </Panel>
    );
  }
  return (
    <Panel title="PayPal" extra={badge}>
      <p className="muted">
        To take PayPal and cards online, create an app at developer.paypal.com and copy its two keys
        here. Without them, every order is paid at the counter.
      </p>
      <div className="fields">
        <Form.Item
          name={['paypal', 'clientId']}
          label="Client ID"
          extra={paypal.hasSecret && 'Empty it to turn PayPal off and forget the secret.'}
        >
          <Input maxLength={LIMITS.nameLength} spellCheck={false} />
        </Form.Item>
        <Form.Item name={['paypal', 'secret']} label="Secret">
          <Input.Password
            maxLength={LIMITS.nameLength}
            autoComplete="new-password"
            placeholder={paypal.hasSecret ? 'Saved. Type a new one to replace it' : undefined}
          />
        </Form.Item>
        <Form.Item name={['paypal', 'environment']} label="Environment">
          <Radio.Group aria-label="Environment" options={ENVIRONMENTS} />
        </Form.Item>
      </div>
    </Panel>
  );
}
