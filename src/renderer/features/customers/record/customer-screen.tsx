import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Customer } from '@shared/api/people/customers';
import { t } from '@shared/words/say';
import { useCustomer } from '@renderer/entities/customer/customers-api';
import { Columns, Page } from '@renderer/entities/shop/page';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { useUser } from '@renderer/lib/identity/session';
import { rich } from '@renderer/lib/language/rich';
import { BackLink } from '@renderer/ui/controls/back-link';
import { LinkButton } from '@renderer/ui/controls/link-button';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { SampleBadge, StatusBadge } from '@renderer/ui/feedback/status-badge';
import { useWayBack } from '@renderer/ui/list/use-way-back';
import { AdminMenu } from './admin-menu';
import { MergeDialog } from './merge-dialog';
import { AddressesPanel } from './panels/addresses-panel';
import { CustomerOrders } from './panels/customer-orders';
import { DetailsPanel } from './panels/details-panel';
import { DuplicatesPanel } from './panels/duplicates-panel';
import { FiguresPanel } from './panels/figures-panel';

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
