import { CarOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { ListedRun, WaitingDay } from '@shared/api/delivery/runs';
import { t } from '@shared/words/say';
import { Page } from '@renderer/entities/shop/page';
import { SkippedList } from '@renderer/ui/dialogs/skipped-list';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { DayPicker } from '@renderer/ui/forms/day-picker';
import { Panel } from '@renderer/ui/layout/panel';
import { PutOnRunButton } from './put-on-run';
import { countStops, nameDay, nameRun, RunBadge, useToday } from './run-names';
import { runRoute, useRuns, useWaitingDays } from './runs-api';
import styles from './runs.module.css';

export default function RunsScreen(): ReactNode {
  const today = useToday();
  const [day, setDay] = useState(today);
  const waiting = useWaitingDays();
  const open = useRuns();
  const ofDay = useRuns(day);
  return (
    <Page title={t('Van runs')} width="medium">
      <Panel title={t('Waiting for a run')}>
        <QueryView query={waiting}>{(days) => <WaitingDays days={days} />}</QueryView>
      </Panel>
      <Panel title={t('Planned and under way')}>
        <QueryView query={open}>
          {(runs) =>
            runs.length > 0 ? (
              <RunList runs={runs} />
            ) : (
              <EmptyState icon={<CarOutlined />} title={t('No run is planned')}>
                {t('Put the waiting orders on a run, or select some under Orders.')}
              </EmptyState>
            )
          }
        </QueryView>
      </Panel>
      <Panel
        title={t('Settled runs')}
        extra={<DayPicker label={t('Day')} day={day} onChange={setDay} />}
      >
        <QueryView query={ofDay}>
          {(runs) => {
            const settled = runs.filter(({ status }) => status === 'settled');
            if (settled.length > 0) return <RunList runs={settled} />;
            return <p className="muted">{t('No run of this day is settled.')}</p>;
          }}
        </QueryView>
      </Panel>
    </Page>
  );
}

function WaitingDays({ days }: { days: WaitingDay[] }): ReactNode {
  const today = useToday();
  if (days.length === 0) return <p className="muted">{t('No local order is waiting.')}</p>;
  return (
    <ul className={styles.list}>
      {days.map(({ day, ids, skipped }, index) => (
        <li key={day}>
          <div>
            <h3>{nameDay(day, today)}</h3>
            <p className="muted">
              {t('{count, plural, one {# order} other {# orders}}', { count: ids.length })}
            </p>
            {skipped.length > 0 && (
              <details>
                <summary>
                  {t('{count, plural, one {# more cannot go yet} other {# more cannot go yet}}', {
                    count: skipped.length,
                  })}
                </summary>
                <SkippedList noun="order" skipped={skipped} />
              </details>
            )}
          </div>
          {ids.length > 0 && <PutOnRunButton ids={ids} day={day} isPrimary={index === 0} />}
        </li>
      ))}
    </ul>
  );
}

function RunList({ runs }: { runs: ListedRun[] }): ReactNode {
  const today = useToday();
  return (
    <ul className={styles.list}>
      {runs.map((run) => (
        <li key={run._id}>
          <div>
            <h3>
              <Link to={runRoute(run._id)}>{nameRun(run)}</Link>
            </h3>
            <p className="muted">
              {nameDay(run.day, today)} · {countStops(run.stops)}
              {run.status === 'out' &&
                run.ticks > 0 &&
                ` · ${t('{count, number} ticked off', { count: run.ticks })}`}
            </p>
          </div>
          <RunBadge status={run.status} />
        </li>
      ))}
    </ul>
  );
}
