import { Alert, Button, Checkbox, Form } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { User } from '@shared/api/people/users';
import { t } from '@shared/words/say';
import { EmailField, NameField } from '@renderer/entities/account/account-fields';
import { OwnLanguageField } from '@renderer/entities/account/own-language-field';
import { EditForm } from '@renderer/entities/edit/edit-form';
import { useEditForm } from '@renderer/entities/edit/use-edit-form';
import { Page } from '@renderer/entities/shop/page';
import { useShop } from '@renderer/entities/shop/shop-api';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { BackLink } from '@renderer/ui/controls/back-link';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';
import { useWayBack } from '@renderer/ui/list/use-way-back';
import { LimitFields } from './limit-fields';
import { toUpdate, toValues, userWords } from './user-values';
import { fetchUser, updateUser, useUserToEdit } from './users-api';

export default function UserEditScreen(): ReactNode {
  const { id = '' } = useParams();
  const wayBack = useWayBack('/admin/userlist');
  const user = useUserToEdit(id);
  if (user.isLoadingError) return <Redirect to="/" />;

  return (
    <Page title={t('Edit User')} width="narrow" above={<BackLink to={wayBack} />}>
      <QueryView query={user}>
        {(saved) => <UserForm key={id} user={saved} wayBack={wayBack} />}
      </QueryView>
    </Page>
  );
}

function UserForm({ user, wayBack }: { user: User; wayBack: string }): ReactNode {
  const navigate = useNavigate();
  const edit = useEditForm({
    name: t('the account of {name}', { name: user.name }),
    words: userWords(useShop().currency),
    opened: toValues(user),
    reload: async () => toValues(await fetchUser(user._id)),
    send: async (changes) => toValues(await updateUser(user._id, toUpdate(changes))),
    onSaved: () => void navigate(wayBack),
  });
  const isStaff = Form.useWatch('isStaff', edit.form);
  const isAdmin = Form.useWatch('isAdmin', edit.form);
  const isUnproven = user.isEmailProven === false && !user.isSample;
  return (
    <Panel>
      <EditForm edit={edit} name="user">
        <NameField autoComplete="off" />
        <EmailField autoComplete="off" />
        <Form.Item
          name="isAdmin"
          valuePropName="checked"
          extra={t('Admins manage products, orders, users and settings.')}
        >
          <Checkbox>{t('Is Admin')}</Checkbox>
        </Form.Item>
        <Form.Item
          name="isStaff"
          valuePropName="checked"
          extra={t('Staff handle orders, counter payments and stock, but not users or settings.')}
        >
          <Checkbox>{t('Is Staff')}</Checkbox>
        </Form.Item>
        {isUnproven && (isStaff || isAdmin) && (
          <Form.Item>
            <Alert
              type="warning"
              showIcon
              title={t(
                'Anyone can sign up with any address, and this one is not confirmed. Whoever chose the password gets these rights. If in doubt, use Add staff, which ends that password.',
              )}
            />
          </Form.Item>
        )}
        <div className="field-row">
          {isStaff && !isAdmin && <LimitFields />}
          {(isStaff || isAdmin) && <OwnLanguageField />}
        </div>
        <Button type="primary" size="large" htmlType="submit" block loading={edit.isSaving}>
          {t('Save')}
        </Button>
      </EditForm>
    </Panel>
  );
}
