import { CarOutlined, DownOutlined } from '@ant-design/icons';
import { Button, Dropdown, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import type { ListedRun } from '@shared/api/delivery/runs';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { countStops, nameDay, nameRun, useToday } from './run-names';
import { usePutOnRun, useRuns } from './runs-api';

interface RunChoiceProps extends Pick<ButtonProps, 'type' | 'icon' | 'loading' | 'disabled'> {
  /** Which of the planned runs are offered beside a new one. */
  isOffered: (run: ListedRun) => boolean;
  /** Null for a new run. */
  onChoose: (runId: string | null) => void;
  children: string;
}

/** One click while a new run is the only choice, and else a menu. */
export function RunChoice({ isOffered, onChoose, children, ...look }: RunChoiceProps): ReactNode {
  const today = useToday();
  const { data = [], isPending } = useRuns();
  const offered = data.filter((run) => run.status === 'planned' && isOffered(run));
  if (offered.length === 0) {
    return (
      <Button {...look} loading={isPending || look.loading} onClick={() => onChoose(null)}>
        {children}
      </Button>
    );
  }
  const items = [
    ...offered.map((run) => ({
      key: run._id,
      label: [nameRun(run), nameDay(run.day, today), countStops(run.stops)].join(' · '),
      onClick: () => onChoose(run._id),
    })),
    { key: 'new', label: t('A new run'), onClick: () => onChoose(null) },
  ];
  return (
    <Dropdown
      menu={{ items }}
      trigger={['click']}
      disabled={look.disabled}
      autoFocus
      destroyOnHidden
    >
      <Button {...look} aria-haspopup="menu">
        {children} <DownOutlined aria-hidden />
      </Button>
    </Dropdown>
  );
}

interface PutOnRunProps {
  ids: string[];
  /** Left out, it follows from the orders' slots. */
  day?: string;
  isPrimary?: boolean;
}

export function PutOnRunButton({ ids, day, isPrimary }: PutOnRunProps): ReactNode {
  const put = usePutOnRun();
  if (!useShop().hasVan) return null;
  return (
    <RunChoice
      type={isPrimary ? 'primary' : 'default'}
      icon={<CarOutlined aria-hidden />}
      loading={put.isPending}
      isOffered={(run) => !day || run.day === day}
      onChoose={(runId) => put.mutate({ ids, day, runId })}
    >
      {t('Put on a run')}
    </RunChoice>
  );
}
