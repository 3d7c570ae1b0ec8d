import { InboxOutlined } from '@ant-design/icons';
import type { TableProps } from 'antd';
import { useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { OrderTable } from '@renderer/entities/order/views/order-table';
import { SavedViews } from '@renderer/entities/saved-view/saved-views';
import { Page } from '@renderer/entities/shop/page';
import { withModKey } from '@renderer/lib/commands/use-shortcuts';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { KeyHints } from '@renderer/ui/list/bulk/key-hints';
import { SteadyArea } from '@renderer/ui/list/bulk/steady-area';
import { tickBoxes, useSelection } from '@renderer/ui/list/bulk/use-selection';
import { useSteadyRows } from '@renderer/ui/list/bulk/use-steady-rows';
import { ColumnMenu } from '@renderer/ui/list/columns/column-menu';
import { useColumnChoice } from '@renderer/ui/list/columns/use-column-choice';
import { filterOf } from '@renderer/ui/list/list-params';
import { ListToolbar } from '@renderer/ui/list/list-toolbar';
import { deskColumns } from './columns/desk-columns';
import { useAllOrders } from './desk-api';
import { MoreFilters } from './filters/more-filters';
import { DeskTabs } from './filters/desk-tabs';
import styles from './desk.module.css';
import { useDeliveryChoices } from './filters/use-delivery-choices';
import { WorkRow } from './filters/work-row';
import { OrderPanel } from './order-panel';
import { StepBar, type SelectionFacts } from './steps/step-bar';
import { useDeskKeys } from './use-desk-keys';
import { useOpenOrder } from './use-open-order';

interface DeskScreenProps {
  /** Buttons beside the title. */
  tools: ReactNode;
  /** Things to do with the selection that are no step, such as printing it. */
  selectionTools: (ids: string[], facts: SelectionFacts) => ReactNode;
  /** Work that no tab holds. */
  notice: ReactNode;
  renderOrder: (order: Order) => ReactNode;
}

export function DeskScreen({
  tools,
  selectionTools,
  notice,
  renderOrder,
}: DeskScreenProps): ReactNode {
  const desk = useRef<HTMLDivElement>(null);
  const choices = useDeliveryChoices();
  const list = useAllOrders(choices.hasAny);
  const selection = useSelection(list);
  const [params] = useSearchParams();
  const rows = useSteadyRows(list, params.has('open') || selection.ids.length > 0);
  const panel = useOpenOrder(rows.items);
  const columns = useColumnChoice('orders', deskColumns(panel.open, choices));
  useDeskKeys(desk, selection, panel);

  const interaction: TableProps<Order> = {
    rowSelection: tickBoxes(selection, ({ number }) => t('order {number}', { number })),
    onRow: ({ _id }) => ({
      onClick({ target }) {
        const isOnControl = (target as Element).closest('button, td:first-child');
        if (!isOnControl) panel.open(_id);
      },
    }),
  };
  const empty = (
    <EmptyState icon={<InboxOutlined />} title={t('No orders yet')}>
      {t('Each order shows here once a shopper has placed it.')}
    </EmptyState>
  );

  return (
    <Page title={t('Orders')} actions={tools}>
      {notice}
      <div ref={desk} className={styles.desk}>
        <div className={styles.tabs}>
          <DeskTabs filter={filterOf(list.params)} />
          <SavedViews list="orders" params={list.params} columns={columns.shown} />
        </div>
        <ListToolbar list={list} searchLabel={t('Number, name, city…')}>
          <MoreFilters list={list} choices={choices} />
          <ColumnMenu choice={columns} />
        </ListToolbar>
        <WorkRow filter={filterOf(list.params)} kinds={choices.kinds} selection={selection} />
        {selection.ids.length > 0 && !panel.id && (
          <StepBar
            selection={selection}
            tab={list.params.filters.tab}
            orders={rows.items}
            onStepDone={rows.catchUp}
            tools={selectionTools}
          />
        )}
        <SteadyArea rows={rows} className={styles.rows}>
          <OrderTable
            {...{ list, empty, interaction }}
            items={rows.items}
            columns={columns.shown}
          />
        </SteadyArea>
        <KeyHints
          own={[
            ['N', t('new order|key hint')],
            [withModKey('Z'), t('undo|key hint')],
          ]}
        />
      </div>
      {panel.id && (
        <OrderPanel
          id={panel.id}
          onPrevious={panel.previous}
          onNext={panel.next}
          onClose={panel.close}
        >
          {renderOrder}
        </OrderPanel>
      )}
    </Page>
  );
}
