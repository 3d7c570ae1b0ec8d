import { useLocation } from 'react-router-dom';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';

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
  { key: 'phone', title: t('PHONE'), share: 14, onCard: 'plain', render: (_, { phone }) => phone },
  {
    key: 'city',
    title: t('CITY'),
    share: 12,
    onCard: 'plain',
    render: (_, { addresses }) => addresses[0]?.city,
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
