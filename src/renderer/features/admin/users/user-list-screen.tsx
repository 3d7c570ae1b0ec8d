import { TeamOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { User } from '@shared/api/people/users';
import { t } from '@shared/words/say';
import { customerPage } from '@renderer/entities/customer/customers-api';
import { Page } from '@renderer/entities/shop/page';
import { EmailLink } from '@renderer/ui/controls/email-link';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { SampleBadge, StatusBadge } from '@renderer/ui/feedback/status-badge';
import { idColumn, RowActions } from '@renderer/ui/list/cells';
import { ListTable, type ListColumn } from '@renderer/ui/list/list-table';
import { ListToolbar } from '@renderer/ui/list/list-toolbar';
import { AddStaffButton } from './staff/add-staff';
import { InviteAgainButton } from './staff/invite-again-button';
import { useDeleteUser, useUserList } from './users-api';

const columns = (): ListColumn<User>[] => [
  idColumn(),
  {
    key: 'name',
    title: t('NAME'),
    share: 28,
    render: (_, { name, customerId }) =>
      customerId ? (
        <Link to={customerPage(customerId)} title={name}>
          {name}
        </Link>
      ) : (
        <span title={name}>{name}</span>
      ),
  },
  { key: 'email', title: t('EMAIL'), render: (_, user) => <EmailLink address={user.email} /> },
  {
    key: 'isAdmin',
    title: t('ADMIN'),
    render: (_, { isAdmin }) => (
      <StatusBadge tone={isAdmin ? 'success' : 'neutral'}>
        {isAdmin ? t('Yes') : t('No')}
      </StatusBadge>
    ),
  },
  {
    key: 'status',
    title: t('STATUS'),
    onCard: 'plain',
    render: (_, user) => <UserStatus user={user} />,
  },
  {
    key: 'actions',
    title: t('ACTIONS'),
    align: 'right',
    fixed: 'end',
    render: (_, user) => <UserActions user={user} />,
  },
];

export default function UserListScreen(): ReactNode {
  const list = useUserList();
  const empty = <EmptyState icon={<TeamOutlined />} title={t('No users yet')} />;
  return (
    <Page title={t('Users')} actions={<AddStaffButton />}>
      <ListToolbar list={list} searchLabel={t('Name or email')} />
      <ListTable
        list={list}
        columns={columns()}
        countRows={(count) => t('{count, plural, one {# user} other {# users}}', { count })}
        noMatch={t('No users match')}
        empty={empty}
      />
    </Page>
  );
}

function UserStatus({ user }: { user: User }): ReactNode {
  return (
    <span className="cluster">
      <SampleBadge of={user} />
      {user.role === 'staff' && <StatusBadge tone="success">{t('Staff|role')}</StatusBadge>}
      {user.isInvited && (
        <>
          <StatusBadge tone={user.invitedUntil ? 'warning' : 'danger'}>
            {user.invitedUntil ? t('Invited') : t('Invitation expired')}
          </StatusBadge>
          <InviteAgainButton user={user} />
        </>
      )}
    </span>
  );
}

function UserActions({ user }: { user: User }): ReactNode {
  const confirm = useConfirm();
  const deleteUser = useDeleteUser();
  const { name, email } = user;
  const question = user.isInvited
    ? {
        title: t('Withdraw this invitation?'),
        content: t('{name} ({email}) can then no longer accept it.', { name, email }),
        okText: t('Withdraw|an invitation'),
      }
    : {
        title: t('Are you sure to delete this user?'),
        content: t('{name} ({email}) can then no longer sign in. Their orders are kept.', {
          name,
          email,
        }),
        okText: t('Delete'),
      };
  return (
    <RowActions
      name={name}
      editPath={`/admin/user/${user._id}/edit`}
      isDeleting={deleteUser.isPending}
      onDelete={() =>
        confirm({ ...question, isDestructive: true, onConfirm: () => deleteUser.mutate(user) })
      }
    />
  );
}
