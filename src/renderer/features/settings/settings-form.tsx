import { Button, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import type { Settings, SettingsUpdate } from '@shared/schemas/settings';
import { useSaveSettings } from '@renderer/api/settings';
import { Panel } from '@renderer/components/panel';
import { requiredNumber } from '@renderer/forms/form-rules';
import { CountInput, MoneyInput } from '@renderer/forms/number-inputs';
import { ShopFields } from '@renderer/forms/shop-fields';
import { ShopForm } from '@renderer/forms/shop-form';
import { ExpiryField } from './expiry-field';
import { PayPalFields } from './paypal-fields';
import { RateLimitFields } from './rate-limit-fields';

const TIME_ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map((zone) => ({
  value: zone,
  label: zone.replaceAll('_', ' '),
}));

interface SettingsValues {
  shop: Omit<SettingsUpdate, 'paypal'>;
  /** Missing while the environment's variables are in force. */
  paypal?: SettingsUpdate['paypal'];
}

function toUpdate({ shop, paypal }: SettingsValues): SettingsUpdate {
  if (!paypal) return shop;
  // An empty secret field keeps the stored secret, unless PayPal is being turned off.
  const secret = paypal.clientId?.trim() ? paypal.secret || undefined : '';
  return { ...shop, paypal: { ...paypal, secret } };
}

interface SettingsFormProps {
  settings: Settings;
  children: ReactNode;
}

export function SettingsForm({ settings, children }: SettingsFormProps): ReactNode {
  const [form] = Form.useForm<SettingsValues>();
  const currency = Form.useWatch(['shop', 'currency'], form) ?? settings.currency;
  const save = useSaveSettings();
  const submit = (values: SettingsValues): void =>
    save.mutate(toUpdate(values), { onSuccess: () => form.resetFields([['paypal', 'secret']]) });

  return (
    <ShopForm<SettingsValues>
      form={form}
      name="settings"
      className="stack"
      autoComplete="off"
      initialValues={{ shop: settings, paypal: settings.paypal }}
      onFinish={submit}
    >
      <Panel title="Shop">
        <div className="fields">
          <ShopFields isCurrencyLocked={settings.isCurrencyLocked} />
          <Form.Item
            name={['shop', 'address']}
            label="Shop address"
            extra="Printed on packing slips, receipts and, as the sender, on labels."
          >
            <Input maxLength={LIMITS.shopAddressLength} />
          </Form.Item>
          <Form.Item name={['shop', 'timeZone']} label="Time zone" extra="All dates go by it.">
            <Select showSearch={{ optionFilterProp: 'label' }} options={TIME_ZONES} />
          </Form.Item>
        </div>
      </Panel>
      <Panel title="Shipping">
        <div className="fields field-row">
          <Form.Item
            name={['shop', 'shippingPrice']}
            label="Shipping price"
            rules={[requiredNumber('a price, or 0')]}
          >
            <MoneyInput currency={currency} />
          </Form.Item>
          <Form.Item
            name={['shop', 'freeShippingAbove']}
            label="Free shipping above"
            extra="Leave it empty to always charge."
          >
            <MoneyInput currency={currency} />
          </Form.Item>
        </div>
      </Panel>
      <Panel title="Orders">
        <div className="fields">
          <ExpiryField
            name="unpaidOrderMinutes"
            label="Cancel unpaid orders"
            extra="Their stock goes back on sale. Orders that have left or are being paid are never cancelled."
            saved={settings.unpaidOrderMinutes}
          />
          <ExpiryField
            name="unpaidKioskMinutes"
            label="Cancel uncollected kiosk orders"
            extra="Only those that are still unpaid."
            saved={settings.unpaidKioskMinutes}
          />
        </div>
      </Panel>
      <Panel title="Stock">
        <div className="fields">
          <Form.Item
            name={['shop', 'lowStockThreshold']}
            label="Low stock at"
            extra="The dashboard lists the products that have this many or fewer."
            rules={[requiredNumber('a count, or 0')]}
          >
            <CountInput min={0} max={LIMITS.stock} />
          </Form.Item>
        </div>
      </Panel>
      <PayPalFields paypal={settings.paypal} />
      {children}
      <Panel title="Security">
        <div className="fields">
          <Form.Item
            name={['shop', 'signInAttempts']}
            label="Sign-in attempts"
            extra="Wrong passwords allowed in 15 minutes, for one account from one address."
            rules={[requiredNumber('a number')]}
          >
            <CountInput min={3} max={10_000} />
          </Form.Item>
        </div>
      </Panel>
      <RateLimitFields />
      <Button type="primary" size="large" htmlType="submit" loading={save.isPending}>
        Save
      </Button>
    </ShopForm>
  );
}
