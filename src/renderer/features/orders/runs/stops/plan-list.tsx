import { HolderOutlined } from '@ant-design/icons';
import { Button, Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import type { VanRun } from '@shared/api/delivery/runs';
import { t } from '@shared/words/say';
import { Money } from '@renderer/entities/shop/money';
import { rich } from '@renderer/lib/language/rich';
import { Sortable, useSortableItem } from '@renderer/ui/controls/sortable';
import { Panel } from '@renderer/ui/layout/panel';
import { RunChoice } from '../put-on-run';
import { useMoveStops, usePlaceStop, useRemoveStops, useSortStops } from '../runs-api';
import { StopCells, type StopCellsProps } from './stop-cells';
import styles from './stops.module.css';

/** The stops of a planned run, to reorder, move and remove. */
export function PlanList({ run }: { run: VanRun }): ReactNode {
  const [place, sort] = [usePlaceStop(run), useSortStops(run)];
  const [move, remove] = [useMoveStops(run), useRemoveStops(run)];
  const [ticked, setTicked] = useState<string[]>([]);

  // A dropped stop stays where it was put until the shop has answered.
  const dropped = place.isPending ? place.variables.ids : [];
  const stops = run.stops.toSorted(
    (a, b) => dropped.indexOf(a.orderId) - dropped.indexOf(b.orderId),
  );
  const all = stops.map(({ orderId }) => orderId);
  const ids = all.filter((id) => ticked.includes(id));
  const whenDone = { onSuccess: () => setTicked([]) };

  return (
    <Panel>
      <div className={styles.tools}>
        <Checkbox
          checked={ids.length === all.length}
          indeterminate={ids.length > 0 && ids.length < all.length}
          onChange={({ target }) => setTicked(target.checked ? all : [])}
        >
          {ids.length > 0 ? t('{count, number} selected', { count: ids.length }) : t('Select all')}
        </Checkbox>
        <RunChoice
          disabled={ids.length === 0}
          loading={move.isPending}
          isOffered={({ _id }) => _id !== run._id}
          onChoose={(runId) => move.mutate({ ids, runId }, whenDone)}
        >
          {t('Move to another run')}
        </RunChoice>
        <Button
          disabled={ids.length === 0}
          loading={remove.isPending}
          onClick={() => remove.mutate(ids, whenDone)}
        >
          {t('Take off the run')}
        </Button>
        <Button loading={sort.isPending} onClick={() => sort.mutate(undefined)}>
          {t('Sort by slot and postal code')}
        </Button>
      </div>
      <Sortable
        kind="stop"
        items={all}
        onChange={(moved, orderId) => place.mutate({ orderId, ids: moved })}
      >
        <ol className={styles.stops} aria-label={t('Stops')}>
          {stops.map((stop, index) => (
            <PlannedStop
              key={stop.orderId}
              run={run}
              stop={stop}
              place={index + 1}
              isTicked={ids.includes(stop.orderId)}
              onTick={(isOn) =>
                setTicked(isOn ? [...ids, stop.orderId] : ids.filter((id) => id !== stop.orderId))
              }
            />
          ))}
        </ol>
      </Sortable>
    </Panel>
  );
}

interface PlannedStopProps extends StopCellsProps {
  isTicked: boolean;
  onTick: (isOn: boolean) => void;
}

function PlannedStop({ isTicked, onTick, ...cells }: PlannedStopProps): ReactNode {
  const { orderId, number, status, toCollect } = cells.stop;
  const { itemProps, handleProps } = useSortableItem(orderId);
  return (
    <li {...itemProps}>
      <div className={styles.grip}>
        <Checkbox
          aria-label={t('Select order {number}', { number })}
          checked={isTicked}
          onChange={({ target }) => onTick(target.checked)}
        />
        <button type="button" aria-label={t('Move order {number}', { number })} {...handleProps}>
          <HolderOutlined aria-hidden />
        </button>
      </div>
      <StopCells {...cells} />
      <p className={styles.owed}>
        {toCollect > 0 &&
          status === 'planned' &&
          rich('Collect {amount}', { amount: <Money amount={toCollect} /> })}
      </p>
    </li>
  );
}
