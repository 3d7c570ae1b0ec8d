import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { LIMITS } from '@shared/limits';
import { hasCode } from '@renderer/api/request-error';
import { Page } from '@renderer/components/page';
import { Panel } from '@renderer/components/panel';
import {
  AccountFields,
  confirmedAccount,
  type AccountValues,
} from '@renderer/forms/account-fields';
import { PASSWORD_REQUIRED } from '@renderer/forms/form-rules';
import { ShopForm } from '@renderer/forms/shop-form';
import { useUser } from '@renderer/session/session';
import { toast } from '@renderer/state/toast';
import { useUpdateProfile } from './account-api';

type ProfileValues = AccountValues & { currentPassword?: string };

export default function ProfileScreen(): ReactNode {
  const navigate = useNavigate();
  const user = useUser();
  const update = useUpdateProfile();
  const [needsProof, setNeedsProof] = useState(false);

  const submit = (values: ProfileValues): void => {
    const account = confirmedAccount(values);
    if (!account) return;
    update.mutate(
      { ...account, currentPassword: values.currentPassword },
      {
        onSuccess() {
          toast.success('Your info was updated successfully');
          void navigate('/');
        },
        onError(error) {
          if (hasCode(error, 'password_required')) setNeedsProof(true);
        },
      },
    );
  };

  return (
    <Page title="User Profile" width="narrow">
      <Panel>
        <ShopForm<ProfileValues>
          name="profile"
          initialValues={{ name: user?.name, email: user?.email }}
          onFinish={submit}
        >
          <AccountFields />
          {needsProof && (
            <Form.Item
              name="currentPassword"
              label="Current Password"
              extra="You signed in a while ago. Enter your current password to confirm the change."
              rules={[PASSWORD_REQUIRED]}
            >
              <Input.Password
                autoFocus
                autoComplete="current-password"
                maxLength={LIMITS.passwordMaxLength}
              />
            </Form.Item>
          )}
          <Button type="primary" size="large" htmlType="submit" block loading={update.isPending}>
            Update
          </Button>
        </ShopForm>
      </Panel>
    </Page>
  );
}
