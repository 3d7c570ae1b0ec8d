import { InboxOutlined, ReloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef, type ReactNode } from 'react';
import type { Order } from '@shared/schemas/orders';
import { useCommands } from '@renderer/commands/commands';
import { EmptyState } from '@renderer/components/empty-state';
import { OrderTable } from '@renderer/components/order-table';
import { Page } from '@renderer/components/page';
import { StatusBadge } from '@renderer/components/status-badge';
import { ListToolbar } from '@renderer/list/list-toolbar';
import { isLive } from '@renderer/live/is-live';
import { useStore } from '@renderer/state/store';
import { useAllOrders } from './desk-api';
import { DeskTabs } from './desk-tabs';
import styles from './desk.module.css';
import { KeyHints } from './key-hints';
import { OrderPanel } from './order-panel';
import { SelectionBar } from './selection-bar';
import { useDeskKeys } from './use-desk-keys';
import { useOpenOrder } from './use-open-order';
import { useRowsInUse } from './use-rows-in-use';
import { useSelection } from './use-selection';
import { useSteadyRows } from './use-steady-rows';

interface DeskScreenProps {
  /** Buttons beside the title. */
  tools: ReactNode;
  /** Things to do with the selection that are no step, such as printing it. */
  selectionTools: (ids: string[]) => ReactNode;
  renderOrder: (order: Order) => ReactNode;
}

const NO_ORDERS = (
  <EmptyState icon={<InboxOutlined />} title="No orders yet">
    Each order shows here once a shopper has placed it.
  </EmptyState>
);

export function DeskScreen({ tools, selectionTools, renderOrder }: DeskScreenProps): ReactNode {
  const desk = useRef<HTMLDivElement>(null);
  const list = useAllOrders();
  const filter = { query: list.params.query, ...list.params.filters };
  const selection = useSelection(filter);
  const [isInUse, rowHandlers] = useRowsInUse();
  const rows = useSteadyRows(list, isInUse || selection.ids.length > 0);
  const panel = useOpenOrder(rows.orders);
  useDeskKeys(desk, selection, panel);

  const finishStep = (): void => {
    selection.set([]);
    rows.catchUp();
  };

  return (
    <Page title="Orders" actions={tools}>
      <div ref={desk} className={styles.desk}>
        <DeskTabs filter={filter} />
        <ListToolbar list={list} searchLabel="Number, name or product" />
        {selection.ids.length > 0 && !panel.id && (
          <SelectionBar
            selection={selection}
            total={list.rows.data?.total ?? 0}
            onStepDone={finishStep}
          >
            {selectionTools(selection.ids)}
          </SelectionBar>
        )}
        <div className={styles.rows} {...rowHandlers}>
          <div className={styles.notice} role="status">
            <Freshness isBehind={rows.isBehind} onCatchUp={rows.catchUp} />
          </div>
          <OrderTable
            list={list}
            items={rows.orders}
            empty={NO_ORDERS}
            desk={{ selectedIds: selection.ids, onSelect: selection.set, onOpen: panel.open }}
          />
        </div>
        <KeyHints />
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

const CATCH_UP = 'Show the latest list';

function Freshness({
  isBehind,
  onCatchUp,
}: {
  isBehind: boolean;
  onCatchUp: () => void;
}): ReactNode {
  useCommands('rows', isBehind ? [{ label: CATCH_UP, run: onCatchUp }] : []);
  if (!useStore(isLive)) return <StatusBadge tone="warning">Reconnecting…</StatusBadge>;
  return (
    isBehind && (
      <Button
        size="small"
        type="primary"
        shape="round"
        icon={<ReloadOutlined aria-hidden />}
        onClick={onCatchUp}
      >
        {CATCH_UP}
      </Button>
    )
  );
}
