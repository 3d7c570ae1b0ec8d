import { HistoryOutlined, UndoOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Grid } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Activity, ActivityArea } from '@shared/api/store/activity';
import { msg, type Phrase } from '@shared/words/phrase';
import { t } from '@shared/words/say';
import { undoStep } from '@renderer/entities/order/steps/order-steps';
import { Page } from '@renderer/entities/shop/page';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { useUser } from '@renderer/lib/identity/session';
import { deskRoute } from '@renderer/lib/navigation/route-to';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { namedFilter } from '@renderer/ui/list/list-params';
import { ListTable, type ListColumn } from '@renderer/ui/list/list-table';
import { ListToolbar } from '@renderer/ui/list/list-toolbar';
import { useServerList } from '@renderer/ui/list/use-server-list';

const AREA_NAMES: Record<ActivityArea, Phrase> = {
  orders: msg('Orders'),
  products: msg('Products'),
  customers: msg('Customers'),
  users: msg('Users'),
  settings: msg('Settings'),
};

const columns = (): ListColumn<Activity>[] => [
  {
    key: 'when',
    title: t('WHEN'),
    width: 170,
    responsive: ['md'],
    render: (_, entry) => <ShopTime at={entry.createdAt} withClock />,
  },
  { key: 'who', title: t('WHO'), width: 200, dataIndex: 'authorName', responsive: ['md'] },
  {
    key: 'what',
    title: t('WHAT'),
    onCell: () => ({ style: { whiteSpace: 'normal' } }),
    render: (_, entry) => <Summary entry={entry} />,
  },
  {
    key: 'actions',
    title: t('ACTIONS'),
    align: 'right',
    fixed: 'end',
    render: (_, entry) => entry.canUndo && <UndoButton entry={entry} />,
  },
];

export default function ActivityScreen(): ReactNode {
  const areas: ActivityArea[] = ['orders', 'products', 'customers'];
  if (useUser()?.isAdmin) areas.push('users', 'settings');
  const list = useServerList<Activity>({
    subject: 'activity',
    path: '/api/activity',
    sorts: [],
    filters: [namedFilter('area', t('Area'), areas, AREA_NAMES)],
  });
  const empty = (
    <EmptyState icon={<HistoryOutlined />} title={t('Nothing has happened yet')}>
      {t('What staff do shows here, and a wrong step can be undone.')}
    </EmptyState>
  );
  return (
    <Page title={t('Activity')}>
      <ListToolbar list={list} searchLabel={t('Who or what')} />
      <ListTable
        list={list}
        columns={columns()}
        countRows={(count) => t('{count, plural, one {# step} other {# steps}}', { count })}
        noMatch={t('No steps match')}
        empty={empty}
      />
    </Page>
  );
}

/** On a narrow screen it also says who and when, whose columns are left out. */
function Summary({
  entry: { summary, orderId, authorName, createdAt },
}: {
  entry: Activity;
}): ReactNode {
  const isNarrow = Grid.useBreakpoint().md === false;
  return (
    <>
      {orderId ? <Link to={deskRoute({ open: orderId })}>{summary}</Link> : summary}
      {isNarrow && (
        <div className="muted">
          {authorName} · <ShopTime at={createdAt} withClock />
        </div>
      )}
    </>
  );
}

function UndoButton({ entry }: { entry: Activity }): ReactNode {
  const undo = useMutation({ mutationFn: undoStep });
  const confirm = useConfirm();
  // Each new entry moves the rows, so the click may have been meant for a neighbour.
  const ask = (): void =>
    confirm({
      title: t('Undo this step?'),
      content: entry.summary,
      okText: t('Undo'),
      onConfirm: () => undo.mutate(entry._id),
    });
  return (
    <Button
      size="small"
      aria-label={t('Undo: {step}', { step: entry.summary })}
      icon={<UndoOutlined aria-hidden />}
      loading={undo.isPending}
      onClick={ask}
    >
      {t('Undo')}
    </Button>
  );
}
