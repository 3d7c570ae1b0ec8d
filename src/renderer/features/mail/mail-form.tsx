import { Alert, Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { MailSettings, MailSettingsUpdate } from '@shared/schemas/mail';
import { Panel } from '@renderer/components/panel';
import { useConfirm } from '@renderer/components/use-confirm';
import { ShopForm } from '@renderer/forms/shop-form';
import { useUser } from '@renderer/session/session';
import { useSaveMailSettings, useTestMail } from './mail-api';
import { MailBadge } from './mail-badge';
import { MailFields, USUAL_PORTS } from './mail-fields';

const BLANK: Partial<MailSettingsUpdate> = { security: 'starttls', port: USUAL_PORTS.starttls };

export function MailForm({ account }: MailSettings): ReactNode {
  const [form] = Form.useForm<MailSettingsUpdate>();
  const to = useUser()?.email ?? '';
  const confirm = useConfirm();
  const save = useSaveMailSettings();
  const test = useTestMail();

  const submit = (values: MailSettingsUpdate): void =>
    save.mutate(values, { onSuccess: () => form.setFieldValue('password', '') });

  const sendTest = (): void =>
    void form.validateFields().then(
      (values) => test.mutate({ ...values, to }),
      // The fields say what is wrong with them.
      () => undefined,
    );

  const turnOff = (): void =>
    confirm({
      title: 'Turn email off?',
      content: 'The shop forgets these settings, and discards the messages it has not sent.',
      okText: 'Turn off',
      isDestructive: true,
      onConfirm: () => save.mutate(null),
    });

  return (
    <ShopForm<MailSettingsUpdate>
      form={form}
      name="mail"
      autoComplete="off"
      initialValues={account ?? BLANK}
      onValuesChange={test.reset}
      onFinish={submit}
    >
      <Panel title="Mail server" extra={<MailBadge />}>
        <p className="muted">
          Your email provider lists these under SMTP. A test goes to {to}, and saves nothing.
        </p>
        <MailFields hasPassword={!!account?.user} />
        <p className="muted">
          Messages link to the shop if it has a <Link to="/admin/devices">public address</Link>.
        </p>
        {test.error && <Alert type="error" showIcon title={test.error.message} />}
        {test.data && <Alert type="success" showIcon title={test.data.message} />}
        <div className="cluster">
          <Button type="primary" htmlType="submit" loading={save.isPending}>
            Save
          </Button>
          <Button loading={test.isPending} onClick={sendTest}>
            Send a test message
          </Button>
          {account && (
            <Button type="text" danger onClick={turnOff}>
              Turn off
            </Button>
          )}
        </div>
      </Panel>
    </ShopForm>
  );
}
