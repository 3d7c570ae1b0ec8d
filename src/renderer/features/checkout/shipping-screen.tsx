import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { LIMITS } from '@shared/limits';
import type { Address } from '@shared/schemas/orders';
import { shippingAddress } from '@renderer/cart/cart';
import { CheckoutSteps } from '@renderer/components/checkout-steps';
import { required } from '@renderer/components/form-rules';
import { Page } from '@renderer/components/page';
import { Panel } from '@renderer/components/panel';
import { ShopForm } from '@renderer/components/shop-form';
import { useStore } from '@renderer/state/store';

export default function ShippingScreen(): ReactNode {
  const navigate = useNavigate();
  const saved = useStore(shippingAddress);
  const save = (address: Address): void => {
    shippingAddress.set(address);
    void navigate('/payment');
  };
  return (
    <Page title="Shipping Address" width="medium" above={<CheckoutSteps current="Shipping" />}>
      <Panel>
        <ShopForm<Address> name="shipping" initialValues={saved ?? undefined} onFinish={save}>
          <Field name="fullName" label="Full Name" autoComplete="name" ask="a full name" />
          <Field name="address" label="Address" autoComplete="street-address" ask="an address" />
          <div className="field-row">
            <Field
              name="postalCode"
              label="Postal Code"
              autoComplete="postal-code"
              ask="a postal code"
            />
            <Field name="city" label="City" autoComplete="address-level2" ask="a city" />
          </div>
          <div className="field-row">
            <Field name="region" label="State or Region (optional)" autoComplete="address-level1" />
            <Field name="country" label="Country" autoComplete="country-name" ask="a country" />
          </div>
          <Field name="phone" label="Phone (optional)" autoComplete="tel" />
          <Button type="primary" size="large" htmlType="submit" block>
            Continue
          </Button>
        </ShopForm>
      </Panel>
    </Page>
  );
}

interface FieldProps {
  name: keyof Address;
  label: string;
  autoComplete: string;
  /** What to ask for if it is left empty. Without it the field is optional. */
  ask?: string;
}

function Field({ name, label, autoComplete, ask }: FieldProps): ReactNode {
  return (
    <Form.Item name={name} label={label} rules={ask ? [required(ask)] : []}>
      <Input
        type={name === 'phone' ? 'tel' : 'text'}
        autoComplete={`shipping ${autoComplete}`}
        maxLength={LIMITS.nameLength}
      />
    </Form.Item>
  );
}
