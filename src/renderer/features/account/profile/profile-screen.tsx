import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { UserInfo } from '@shared/api/people/users';
import type { Language } from '@shared/words/languages';
import { t } from '@shared/words/say';
import {
  AccountFields,
  CurrentPasswordField,
  isPasswordConfirmed,
  type AccountValues,
} from '@renderer/entities/account/account-fields';
import { OwnLanguageField, ownLanguageWords } from '@renderer/entities/account/own-language-field';
import { EditForm } from '@renderer/entities/edit/edit-form';
import { asSecret, asText, type FormWords } from '@renderer/entities/edit/field-words';
import { useEditForm } from '@renderer/entities/edit/use-edit-form';
import { Page } from '@renderer/entities/shop/page';
import { useShop } from '@renderer/entities/shop/shop-api';
import { LOAD_ONCE } from '@renderer/lib/http/query-client';
import { hasCode } from '@renderer/lib/http/request-error';
import { isInWorkspace, WORKSPACE_ROUTE } from '@renderer/lib/navigation/route-to';
import { toast } from '@renderer/lib/state/toast';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';
import { AddressBookPanel } from './address-book-panel';
import { fetchProfile, updateProfile } from './profile-api';

type ProfileValues = AccountValues & { language: Language | null; currentPassword: string };

const toValues = ({ name, email, language }: UserInfo): ProfileValues => ({
  name,
  email,
  language: language ?? null,
  password: '',
  confirmPassword: '',
  currentPassword: '',
});

const profileWords = (): FormWords<ProfileValues> => ({
  name: asText(t('Name')),
  email: asText(t('Email')),
  password: asSecret(t('New Password')),
  confirmPassword: asSecret(t('Confirm Password')),
  currentPassword: asSecret(t('Current Password')),
  language: ownLanguageWords(),
});

export default function ProfileScreen(): ReactNode {
  // The stored user may be older than a change made on another device.
  const query = useQuery({ ...LOAD_ONCE, queryKey: ['profile-form'], queryFn: fetchProfile });
  const isInShop = !isInWorkspace(useLocation().pathname);
  const { sellsOn } = useShop();
  return (
    <Page title={t('User Profile')} width="narrow">
      <QueryView query={query}>{(user) => <ProfileForm user={user} />}</QueryView>
      {isInShop && sellsOn.web && query.isSuccess && <AddressBookPanel />}
    </Page>
  );
}

function ProfileForm({ user }: { user: UserInfo }): ReactNode {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [needsProof, setNeedsProof] = useState(false);
  const edit = useEditForm({
    name: t('your profile'),
    words: profileWords(),
    opened: toValues(user),
    reload: async () => toValues(await fetchProfile()),
    send: async ({ confirmPassword, ...changes }) => toValues(await updateProfile(changes)),
    onSaved() {
      toast.success(t('Your info was updated successfully'));
      void navigate(isInWorkspace(pathname) ? WORKSPACE_ROUTE : '/');
    },
    onError(error) {
      if (hasCode(error, 'password_required')) setNeedsProof(true);
      else toast.failure(error);
    },
  });
  const submit = (values: ProfileValues): void => {
    if (isPasswordConfirmed(values)) edit.save();
  };

  return (
    <Panel>
      <EditForm edit={edit} name="profile" onFinish={submit}>
        <AccountFields isOptional />
        {user.role !== 'customer' && <OwnLanguageField />}
        {needsProof && (
          <CurrentPasswordField
            label={t('Current Password')}
            extra={t(
              'You signed in a while ago. Enter your current password to confirm the change.',
            )}
          />
        )}
        <Button type="primary" size="large" htmlType="submit" block loading={edit.isSaving}>
          {t('Update')}
        </Button>
      </EditForm>
    </Panel>
  );
}
