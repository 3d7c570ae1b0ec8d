import { Button, Form, Input, type FormRule } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import { isPublicUrl } from '@shared/links';
import { useSaveSettings } from '@renderer/api/settings';
import { Panel } from '@renderer/components/panel';
import { ShopForm } from '@renderer/forms/shop-form';

interface Values {
  publicUrl: string;
}

const WEB_ADDRESS: FormRule = {
  validator: (_rule, value: string) =>
    value.trim() === '' || isPublicUrl(value)
      ? Promise.resolve()
      : Promise.reject(new Error('Enter a whole address, such as https://shop.example.com')),
  // Not while the address is still being typed.
  validateTrigger: [],
};

export function PublicAddressForm({ publicUrl }: Values): ReactNode {
  const save = useSaveSettings();
  return (
    <ShopForm<Values>
      name="public-address"
      initialValues={{ publicUrl }}
      onFinish={(values) => save.mutate(values)}
    >
      <Panel title="On the internet">
        <div className="fields">
          <Form.Item
            name="publicUrl"
            label="Public address"
            extra="If you have put the shop on the internet, emails and pay links lead here. Otherwise leave it empty."
            rules={[WEB_ADDRESS]}
          >
            <Input
              inputMode="url"
              autoCapitalize="none"
              spellCheck={false}
              maxLength={LIMITS.urlLength}
              placeholder="https://shop.example.com"
            />
          </Form.Item>
        </div>
        <div>
          <Button htmlType="submit" loading={save.isPending}>
            Save
          </Button>
        </div>
      </Panel>
    </ShopForm>
  );
}
