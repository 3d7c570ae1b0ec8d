import { DownloadOutlined, FileTextOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { LIMITS } from '@shared/api/rules/limits';
import type { Invoice, InvoiceSums } from '@shared/api/sales/invoices';
import type { Order } from '@shared/api/sales/orders';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useSaveInvoices } from '@renderer/entities/invoice/pdf/use-save-invoices';
import { useOrder } from '@renderer/entities/order/orders-api';
import { Money } from '@renderer/entities/shop/money';
import { Page } from '@renderer/entities/shop/page';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { getPaged } from '@renderer/lib/http/http';
import { saveCsv } from '@renderer/lib/http/save-csv';
import { useUser } from '@renderer/lib/identity/session';
import { rich } from '@renderer/lib/language/rich';
import { withParams } from '@renderer/lib/state/url-params';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { QueryError } from '@renderer/ui/feedback/query-view';
import { filterOf, type ListQuery } from '@renderer/ui/list/list-params';
import { ListTable } from '@renderer/ui/list/list-table';
import { ListToolbar } from '@renderer/ui/list/list-toolbar';
import { Pills } from '@renderer/ui/list/pills/pills';
import { useInvoiceList, useInvoiceSums } from '../invoices-api';
import styles from '../invoices.module.css';
import { MissingDetails } from '../missing-details';
import { invoiceColumns } from './invoice-columns';
import { UninvoicedOrders } from './uninvoiced-orders';

interface InvoicesScreenProps {
  renderPayment: (order: Order, onClose: () => void) => ReactNode;
}

export function InvoicesScreen({ renderPayment }: InvoicesScreenProps): ReactNode {
  const list = useInvoiceList();
  const filter = filterOf(list.params);
  const sums = useInvoiceSums(filter).data;
  const [payingId, setPayingId] = useState<string | null>(null);
  const paying = useOrder(payingId);
  const empty = (
    <EmptyState icon={<FileTextOutlined />} title={t('No invoices yet')}>
      {t('To issue one, open an order and choose More. To issue many, select their orders.')}
    </EmptyState>
  );
  return (
    <Page
      title={t('Invoices')}
      actions={!!list.rows.data?.total && <FileButtons filter={filter} />}
    >
      {!!sums?.all.count && <MissingDetails missing={sums.missing} />}
      <StatusTabs status={filter.status} sums={sums} />
      <ListToolbar list={list} searchLabel={t('Number, order or buyer')} />
      {filter.status && <UninvoicedOrders filter={filter} onPay={setPayingId} />}
      <ListTable
        list={list}
        columns={invoiceColumns(setPayingId)}
        countRows={(count) => t('{count, plural, one {# document} other {# documents}}', { count })}
        noMatch={t('No invoices match')}
        empty={empty}
      />
      {sums?.gaps.map((gap) => (
        <Gap key={gap.first} gap={gap} />
      ))}
      {payingId && <QueryError query={paying} />}
      {paying.data &&
        paying.isFetchedAfterMount &&
        renderPayment(paying.data, () => setPayingId(null))}
    </Page>
  );
}

function StatusTabs({ status, sums }: { status?: string; sums?: InvoiceSums }): ReactNode {
  const [params] = useSearchParams();
  const tabs = [
    { value: undefined, label: t('All'), count: sums?.all.count },
    { value: 'unpaid', label: t('Unpaid'), count: sums?.unpaid.count },
    { value: 'overdue', label: t('Overdue'), count: sums?.overdue.count },
  ];
  return (
    <div className={styles.tabs}>
      <Pills label={t('Invoices by state')}>
        {tabs.map(({ value, label, count }) => (
          <Link
            key={label}
            to={{ search: withParams(params, { status: value, page: 1 }).toString() }}
            aria-current={value === status}
          >
            {label}{' '}
            <span className={styles.count}>{count !== undefined && formatNumber(count)}</span>
          </Link>
        ))}
      </Pills>
      {sums && <p>{sumsInWords(sums, status)}</p>}
    </div>
  );
}

function sumsInWords({ all, unpaid, overdue }: InvoiceSums, status?: string): ReactNode {
  const bold = (amount: number): ReactNode => (
    <strong>
      <Money amount={amount} />
    </strong>
  );
  if (status === 'overdue') return rich('{amount} is overdue', { amount: bold(overdue.openPrice) });
  if (status === 'unpaid') return rich('{amount} is unpaid', { amount: bold(unpaid.openPrice) });
  return rich('{total} billed, with {tax} of tax', {
    total: bold(all.totalPrice),
    tax: <Money amount={all.taxPrice} />,
  });
}

/** Both files hold all that matches, not only this page. */
function FileButtons({ filter }: { filter: ListQuery }): ReactNode {
  const isAdmin = useUser()?.isAdmin;
  const saving = useSaveInvoices();
  const finding = useMutation({
    mutationFn: () =>
      getPaged<Invoice>('/api/invoices', { ...filter, pageSize: LIMITS.invoiceFiles + 1 }),
    onSuccess: ({ items }) => saving.mutate(items.map(({ _id }) => _id)),
  });
  const exporting = useMutation({
    mutationFn: () => saveCsv('invoices.csv', { url: '/api/invoices/export', params: filter }),
  });
  const icon = <DownloadOutlined aria-hidden />;
  return (
    <>
      <Button
        icon={icon}
        loading={finding.isPending || saving.isPending}
        onClick={() => finding.mutate()}
      >
        {t('Save the PDFs')}
      </Button>
      {isAdmin && (
        <Button icon={icon} loading={exporting.isPending} onClick={() => exporting.mutate()}>
          {t('Export')}
        </Button>
      )}
    </>
  );
}

function Gap({
  gap: { first, last, restoredAt },
}: {
  gap: InvoiceSums['gaps'][number];
}): ReactNode {
  const title = rich(
    'Numbers {first} to {last} are not in this list: the shop was restored on {day} from a backup that lacks them. They are not given again.',
    { first, last, day: <ShopTime at={restoredAt} /> },
  );
  return <Alert type="info" showIcon title={title} />;
}
