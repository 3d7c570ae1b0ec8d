import { Button, Checkbox, Form } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { UserUpdate } from '@shared/schemas/users';
import { BackLink } from '@renderer/components/back-link';
import { Page } from '@renderer/components/page';
import { Panel } from '@renderer/components/panel';
import { QueryView } from '@renderer/components/query-view';
import { EmailField, NameField } from '@renderer/forms/account-fields';
import { ShopForm } from '@renderer/forms/shop-form';
import { useWayBack } from '@renderer/list/use-way-back';
import { Redirect } from '@renderer/navigation/redirect';
import { RefundLimitField } from './refund-limit-field';
import { useUpdateUser, useUserToEdit } from './users-api';

type UserValues = UserUpdate & { isStaff: boolean };

export default function UserEditScreen(): ReactNode {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const wayBack = useWayBack('/admin/userlist');
  const user = useUserToEdit(id);
  const update = useUpdateUser(id);
  if (user.isLoadingError) return <Redirect to="/" />;

  const save = ({ isStaff, isAdmin, ...fields }: UserValues): void => {
    const role = isAdmin ? 'admin' : isStaff ? 'staff' : 'customer';
    update.mutate({ ...fields, isAdmin, role }, { onSuccess: () => void navigate(wayBack) });
  };

  return (
    <Page title="Edit User" width="narrow" above={<BackLink to={wayBack} />}>
      <QueryView query={user}>
        {(saved) => (
          <Panel>
            <ShopForm<UserValues>
              key={id}
              name="user"
              initialValues={{ refundLimit: 0, ...saved, isStaff: saved.role === 'staff' }}
              onFinish={save}
            >
              <NameField autoComplete="off" />
              <EmailField autoComplete="off" />
              <Form.Item
                name="isAdmin"
                valuePropName="checked"
                extra="Admins manage products, orders, users and settings."
              >
                <Checkbox>Is Admin</Checkbox>
              </Form.Item>
              <Form.Item
                name="isStaff"
                valuePropName="checked"
                extra="Staff handle orders, counter payments and stock, but not users or settings."
              >
                <Checkbox>Is Staff</Checkbox>
              </Form.Item>
              <RefundLimitField />
              <Button
                type="primary"
                size="large"
                htmlType="submit"
                block
                loading={update.isPending}
              >
                Save
              </Button>
            </ShopForm>
          </Panel>
        )}
      </QueryView>
    </Page>
  );
}
