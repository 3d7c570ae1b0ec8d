import { ContactsOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import type { Customer, CustomerListQuery } from '@shared/api/people/customers';
import { usualAddressOf } from '@shared/orders/usual-address';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { customerPage } from '@renderer/entities/customer/customers-api';
import { NewCustomerDialog } from '@renderer/entities/customer/new-customer-dialog';
import { ExportButton } from '@renderer/entities/shop/export-button';
import { Money } from '@renderer/entities/shop/money';
import { Page } from '@renderer/entities/shop/page';
import { useCommands } from '@renderer/lib/commands/commands';
import { useUser } from '@renderer/lib/identity/session';
import { EmailLink } from '@renderer/ui/controls/email-link';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { SampleBadge } from '@renderer/ui/feedback/status-badge';
import { filterOf, yesNoFilter } from '@renderer/ui/list/list-params';
import { ListTable, type ListColumn } from '@renderer/ui/list/list-table';
import { ListToolbar } from '@renderer/ui/list/list-toolbar';
import { useServerList } from '@renderer/ui/list/use-server-list';

const SORTS: CustomerListQuery['sort'][] = ['name', 'email'];

const columns = (): ListColumn<Customer>[] => [
  {
    key: 'name',
    title: t('NAME'),
    share: 28,
    render: (_, customer) => <NameCell customer={customer} />,
  },
  {
    key: 'email',
    title: t('EMAIL'),
    share: 22,
    onCard: 'line',
    render: (_, { email }) => email && <EmailLink address={email} />,
  },
  { key: 'phone', title: t('PHONE'), share: 14, onCard: 'line', render: (_, { phone }) => phone },
  {
    key: 'city',
    title: t('CITY'),
    share: 12,
    onCard: 'line',
    render: (_, customer) => usualAddressOf(customer)?.city,
  },
  {
    key: 'orders',
    title: t('ORDERS'),
    align: 'right',
    render: (_, { orderCount }) => formatNumber(orderCount),
  },
  {
    key: 'totalSpent',
    title: t('SPENT'),
    align: 'right',
    render: (_, { totalSpent }) => <Money amount={totalSpent} />,
  },
  {
    key: 'balance',
    title: t('OWED'),
    align: 'right',
    render: (_, { balance }) =>
      balance !== 0 && (
        <strong>
          <Money amount={balance} />
        </strong>
      ),
  },
];

function NameCell({ customer }: { customer: Customer }): ReactNode {
  const { search } = useLocation();
  const { _id, name, company } = customer;
  return (
    <>
      <Link to={customerPage(_id)} state={{ listSearch: search }} title={name}>
        <bdi>{name}</bdi>
      </Link>{' '}
      <bdi className="muted">{company}</bdi> <SampleBadge of={customer} />
    </>
  );
}

export default function CustomerListScreen(): ReactNode {
  const navigate = useNavigate();
  const isAdmin = useUser()?.isAdmin;
  const [isAdding, setAdding] = useState(false);
  const list = useServerList<Customer>({
    subject: 'customers',
    alsoFollows: 'orders',
    path: '/api/customers',
    sorts: SORTS,
    filters: [
      yesNoFilter('owes', t('Balance'), t('Owes money'), t('Owes nothing')),
      yesNoFilter('hasAccount', t('Account'), t('Has an account'), t('Has no account')),
      {
        name: 'isDuplicate',
        label: t('Duplicates'),
        options: [{ value: 'true', label: t('Same email or phone as another') }],
      },
    ],
  });
  const add = (): void => setAdding(true);
  useCommands('customers', [{ label: t('New customer'), run: add }]);

  const actions = (
    <>
      {isAdmin && <ExportButton subject="customers" rows={{ filter: filterOf(list.params) }} />}
      <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={add}>
        {t('New customer')}
      </Button>
    </>
  );
  return (
    <Page title={t('Customers')} actions={actions}>
      <ListToolbar list={list} searchLabel={t('Name, phone, address or order')} />
      <ListTable
        list={list}
        columns={columns()}
        countRows={(count) => t('{count, plural, one {# customer} other {# customers}}', { count })}
        noMatch={t('No customers match')}
        empty={<EmptyState icon={<ContactsOutlined />} title={t('No customers yet')} />}
      />
      {isAdding && (
        <NewCustomerDialog
          typed={list.rows.data?.total === 0 ? list.params.query : undefined}
          onAdded={({ _id }) => void navigate(customerPage(_id))}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}
