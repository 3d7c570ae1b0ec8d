import { FileTextOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { SavedQuote } from '@shared/api/desk-orders/quotes';
import { formatDay } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { Money } from '@renderer/entities/shop/money';
import { Page } from '@renderer/entities/shop/page';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { DESK_ROUTE } from '@renderer/lib/navigation/route-to';
import { BackLink } from '@renderer/ui/controls/back-link';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { ListTable, type ListColumn } from '@renderer/ui/list/list-table';
import { ListToolbar } from '@renderer/ui/list/list-toolbar';
import { NewOrderButton } from '../new-order-button';
import { QUOTE_STATUS_NAMES, quoteRoute, useQuoteList } from './quotes-api';

const TONES = { open: 'success', expired: 'warning', ordered: 'neutral' } as const;

const columns = (): ListColumn<SavedQuote>[] => [
  {
    key: 'number',
    title: t('QUOTE'),
    render: (_, { _id, number }) => (
      <Link to={quoteRoute(_id)}>{t('Quote {number}', { number })}</Link>
    ),
  },
  {
    key: 'customer',
    title: t('CUSTOMER'),
    share: 35,
    onCard: 'line',
    render: (_, { customer }) => (
      <bdi>{[customer.name, customer.company].filter(Boolean).join(' · ')}</bdi>
    ),
  },
  { key: 'createdAt', title: t('DATE'), render: (_, { createdAt }) => <ShopTime at={createdAt} /> },
  {
    key: 'validUntil',
    title: t('VALID UNTIL'),
    render: (_, { validUntil }) => formatDay(validUntil),
  },
  {
    key: 'total',
    title: t('TOTAL'),
    align: 'right',
    render: (_, { prices }) => <Money amount={prices.totalPrice} currency={prices.currency} />,
  },
  {
    key: 'status',
    title: t('STATUS'),
    onCard: 'corner',
    render: (_, { status }) => (
      <StatusBadge tone={TONES[status]}>{say(QUOTE_STATUS_NAMES[status])}</StatusBadge>
    ),
  },
];

export default function QuoteListScreen(): ReactNode {
  const list = useQuoteList();
  const empty = (
    <EmptyState icon={<FileTextOutlined />} title={t('No quotes yet')}>
      {t('Type a new order, and save it as a quote.')}
    </EmptyState>
  );
  return (
    <Page title={t('Quotes')} above={<BackLink to={DESK_ROUTE} />} actions={<NewOrderButton />}>
      <ListToolbar list={list} searchLabel={t('Number or customer')} />
      <ListTable
        list={list}
        columns={columns()}
        countRows={(count) => t('{count, plural, one {# quote} other {# quotes}}', { count })}
        noMatch={t('No quotes match')}
        empty={empty}
      />
    </Page>
  );
}
