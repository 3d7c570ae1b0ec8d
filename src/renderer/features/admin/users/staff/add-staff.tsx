import { PlusOutlined } from '@ant-design/icons';
import { Alert, Button, Form, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { NewStaff } from '@shared/api/people/staff';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { EmailField, NameField } from '@renderer/entities/account/account-fields';
import { OwnLanguageField } from '@renderer/entities/account/own-language-field';
import { useShop } from '@renderer/entities/shop/shop-api';
import { hasCode } from '@renderer/lib/http/request-error';
import { rich } from '@renderer/lib/language/rich';
import { toast } from '@renderer/lib/state/toast';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { PASSWORD_LENGTH, PASSWORD_REQUIRED } from '@renderer/ui/forms/form-rules';
import { LimitFields } from '../limit-fields';
import { InvitationDialog } from './invitation-dialog';
import { useAccountAt, useAddStaff } from './staff-api';

type StaffValues = NewStaff & { isInvited: boolean };

const FIRST_VALUES = {
  role: 'staff',
  refundLimit: 0,
  discountLimit: 0,
  language: null,
  isInvited: true,
};

export function AddStaffButton(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setIsOpen(true)}>
        {t('Add staff')}
      </Button>
      {isOpen && <AddStaffDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}

function AddStaffDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [form] = Form.useForm<StaffValues>();
  const add = useAddStaff();
  const isStaff = Form.useWatch('role', form) !== 'admin';
  const isInvited = Form.useWatch<boolean | undefined>('isInvited', form) ?? FIRST_VALUES.isInvited;
  if (add.data?.invitation) {
    return (
      <InvitationDialog user={add.data.user} invitation={add.data.invitation} onClose={onClose} />
    );
  }

  function submit({ isInvited, ...staff }: StaffValues): void {
    add.mutate(staff, {
      onSuccess({ user, invitation }) {
        if (invitation) return;
        toast.success(t('{name} can now sign in', { name: user.name }));
        onClose();
      },
    });
  }
  const takeOver = (replacesCustomer: string): void =>
    void form.validateFields().then(
      (values) => submit({ ...values, replacesCustomer }),
      // The fields say what is wrong with them.
      () => undefined,
    );
  const roles = [
    { value: 'staff', label: t('Staff|role') },
    { value: 'admin', label: t('Admin|role') },
  ];

  return (
    <FormDialog<StaffValues>
      title={t('Add staff')}
      okText={isInvited ? t('Invite') : t('Add')}
      confirmLoading={add.isPending}
      onCancel={onClose}
      formProps={{ form, name: 'new-staff', initialValues: FIRST_VALUES, onFinish: submit }}
    >
      <div className="field-row">
        <NameField autoFocus autoComplete="off" />
        <EmailField autoComplete="off" />
      </div>
      {add.isError && hasCode(add.error, 'email_taken') && (
        <AddressTaken email={add.variables.email} onTakeOver={takeOver} />
      )}
      <Form.Item
        name="role"
        label={t('Role')}
        extra={
          isStaff
            ? t('Staff handle orders, counter payments and stock, but not users or settings.')
            : t('Admins manage products, orders, users and settings.')
        }
      >
        <Radio.Group aria-label={t('Role')} options={roles} />
      </Form.Item>
      <div className="field-row">
        {isStaff && <LimitFields />}
        <OwnLanguageField />
      </div>
      <WayInFields isInvited={isInvited} />
    </FormDialog>
  );
}

function WayInFields({ isInvited }: { isInvited: boolean }): ReactNode {
  const ways = [
    { value: true, label: t('Invite them to choose one') },
    { value: false, label: t('Set one now') },
  ];
  const delivery = useShop().sendsMail
    ? t('They get an email, and you can also pass the invitation on yourself.')
    : t('This shop sends no email, so you pass the invitation on yourself.');
  return (
    <>
      <Form.Item name="isInvited" label={t('Their password')} extra={isInvited && delivery}>
        <Radio.Group aria-label={t('Their password')} options={ways} />
      </Form.Item>
      {!isInvited && (
        <Form.Item
          name="password"
          label={t('Password')}
          extra={t('Tell them in person. They can change it in their profile.')}
          rules={[PASSWORD_REQUIRED, PASSWORD_LENGTH]}
        >
          <Input.Password autoComplete="new-password" maxLength={LIMITS.passwordMaxLength} />
        </Form.Item>
      )}
    </>
  );
}

interface AddressTakenProps {
  email: string;
  onTakeOver: (customerId: string) => void;
}

function AddressTaken({ email, onTakeOver }: AddressTakenProps): ReactNode {
  const holder = useAccountAt(email);
  const wayOn =
    holder?.role === 'customer' && !holder.isSample ? (
      <>
        <p>
          {t(
            'The customer {name} signed up with it. Taking it over signs them out and ends their password. Its orders stay.',
            { name: holder.name },
          )}
        </p>
        <Button onClick={() => onTakeOver(holder._id)}>{t('Take over that account')}</Button>
      </>
    ) : (
      holder && (
        <p>
          {rich('It belongs to {name}. <link>Open that account</link> to change its role.', {
            name: holder.name,
            link: (text) => <Link to={`/admin/user/${holder._id}/edit`}>{text}</Link>,
          })}
        </p>
      )
    );
  return (
    <Form.Item>
      <Alert
        type="warning"
        showIcon
        title={t('An account with this e-mail address already exists')}
        description={<div className="stack">{wayOn}</div>}
      />
    </Form.Item>
  );
}
