import { t } from '@shared/words/say';
import { useCustomer } from '@renderer/entities/customer/customers-api';
import { rich } from '@renderer/lib/language/rich';

export default function CustomerScreen(): ReactNode {
  const { id = '' } = useParams();
  const wayBack = useWayBack('/admin/customers');
  const query = useCustomer(id);
  return (
    <QueryView query={query}>
      {(customer) => <CustomerPage key={id} customer={customer} wayBack={wayBack} />}
    </QueryView>
  );
}

function CustomerPage({ customer, wayBack }: { customer: Customer; wayBack: string }): ReactNode {
  const isAdmin = useUser()?.isAdmin;
  const [merging, setMerging] = useState<{ other?: Customer } | null>(null);
  const subtitle = (
    <>
      {rich('Customer since {day}', { day: <ShopTime at={customer.createdAt} /> })}{' '}
      {customer.isTaxExempt && <StatusBadge tone="warning">{t('Pays no tax')}</StatusBadge>}{' '}
      <SampleBadge of={customer} />
    </>
  );
  const actions = (
    <>
      {isAdmin && <AdminMenu customer={customer} onMerge={() => setMerging({})} />}
      <LinkButton type="primary" to={`/admin/orders/new?customer=${customer._id}`}>
        {t('New order')}
      </LinkButton>
    </>
  );
  return (
    <Page
      title={customer.name}
      subtitle={subtitle}
      above={<BackLink to={wayBack} />}
      actions={actions}
    >
      <Columns
        aside={
          <>
            <DetailsPanel customer={customer} />
            <AddressesPanel customer={customer} />
          </>
        }
      >
        <FiguresPanel customer={customer} />
        <DuplicatesPanel
          customer={customer}
          onMerge={isAdmin ? (other) => setMerging({ other }) : undefined}
        />
        <CustomerOrders customer={customer} />
      </Columns>
      {merging && (
        <MergeDialog
          customer={customer}
          suggested={merging.other}
          onClose={() => setMerging(null)}
        />
      )}
    </Page>
  );
}
