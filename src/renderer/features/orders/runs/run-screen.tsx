import { CarOutlined, UndoOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import type { VanRun } from '@shared/api/delivery/runs';
import { SECTIONS } from '@shared/desktop/sections';
import { t } from '@shared/words/say';
import { undoStep } from '@renderer/entities/order/steps/order-steps';
import { Page } from '@renderer/entities/shop/page';
import { useStore } from '@renderer/lib/state/store';
import { BackLink } from '@renderer/ui/controls/back-link';
import { SkippedList } from '@renderer/ui/dialogs/skipped-list';
import { EmptyState } from '@renderer/ui/feedback/empty-state';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { PrintRunButton } from './paper/print-run-button';
import { PhoneButton } from './phone-button';
import { countStops, nameDay, nameRun, RunBadge, useToday } from './run-names';
import { leftOut, useRun, useSendOut } from './runs-api';
import { PlanList } from './stops/plan-list';
import { SettleList } from './stops/settle-list';

export default function RunScreen(): ReactNode {
  const { id = '' } = useParams();
  const query = useRun(id);
  if (!query.data) {
    return (
      <Page title={t('Van runs')} above={<BackLink to={SECTIONS.runs.path} />}>
        <QueryView query={query}>{() => null}</QueryView>
      </Page>
    );
  }
  return <QueryView query={query}>{(run) => <RunPage key={run._id} run={run} />}</QueryView>;
}

function RunPage({ run }: { run: VanRun }): ReactNode {
  const { status, stops, lastBatchId } = run;
  const today = useToday();
  const sendOut = useSendOut(run);
  const undo = useMutation({ mutationFn: undoStep });
  const [printed, setPrinted] = useState<string | null>(null);
  const isPlanned = status === 'planned';

  const actions = stops.length > 0 && (
    <>
      {!isPlanned && lastBatchId && (
        <Button
          icon={<UndoOutlined aria-hidden />}
          loading={undo.isPending}
          onClick={() => undo.mutate(lastBatchId)}
        >
          {status === 'out' ? t('Back to planning') : t('Take the settlement back')}
        </Button>
      )}
      {status !== 'settled' && (
        <>
          <PhoneButton run={run} />
          <PrintRunButton run={run} onPrinted={() => setPrinted(run.seen)} />
        </>
      )}
      {isPlanned && (
        <Button
          type="primary"
          icon={<CarOutlined aria-hidden />}
          loading={sendOut.isPending}
          onClick={() => sendOut.mutate(undefined)}
        >
          {t('Out for delivery|button')}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={nameRun(run)}
      above={<BackLink to={SECTIONS.runs.path} />}
      subtitle={
        <>
          {nameDay(run.day, today)} · {countStops(stops.length)} <RunBadge status={status} />
        </>
      }
      actions={actions}
    >
      <LeftOut run={run} />
      {isPlanned && printed !== null && printed !== run.seen && (
        <Alert type="warning" showIcon title={t('The run has changed since you printed it.')} />
      )}
      {stops.length === 0 ? (
        <EmptyState icon={<CarOutlined />} title={t('This run has no stops')} />
      ) : isPlanned ? (
        <PlanList run={run} />
      ) : (
        <SettleList key={status} run={run} />
      )}
    </Page>
  );
}

function LeftOut({ run }: { run: VanRun }): ReactNode {
  const answer = useStore(leftOut);
  if (answer?.batchId !== run.lastBatchId) return null;
  const { skipped } = answer;
  return (
    <Alert
      type="warning"
      showIcon
      title={t('Skipped {count, plural, one {# order} other {# orders}}:', {
        count: skipped.length,
      })}
      description={<SkippedList noun="order" skipped={skipped} />}
      action={
        <Button size="small" onClick={() => leftOut.set(null)}>
          {t('Close')}
        </Button>
      }
    />
  );
}
