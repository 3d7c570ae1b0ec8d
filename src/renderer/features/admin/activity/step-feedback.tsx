import { Progress } from 'antd';
import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { workProgress } from '@renderer/entities/order/live/use-live-updates';
import { stepReport, undoableSteps, undoStep } from '@renderer/entities/order/steps/order-steps';
import { useCommands } from '@renderer/lib/commands/commands';
import { useShortcuts } from '@renderer/lib/commands/use-shortcuts';
import { useStore } from '@renderer/lib/state/store';
import { SkippedReport } from '@renderer/ui/dialogs/skipped-list';
import { AwaitedRefunds } from './awaited-refunds';
import styles from './step-feedback.module.css';

/** For steps taken on any screen: their progress, what they left out, and the key that undoes them. */
export function StepFeedback(): ReactNode {
  const step = useStore(undoableSteps).at(-1);
  const report = useStore(stepReport);
  const progress = useStore(workProgress);

  // Only labels are searched, so typing the number of the order just handled finds that order.
  const undo = step && {
    label: t('Undo'),
    hint: step.message,
    run: () => void undoStep(step.batchId),
  };
  // A key that is held down must not undo the whole morning.
  useShortcuts({ 'mod+z': undo && (({ repeat }) => repeat || undo.run()) });
  useCommands('undo', undo ? [undo] : []);

  return (
    <>
      {progress && (
        <div className={styles.progress}>
          <Progress
            aria-label={progress.noun === 'order' ? t('Orders done') : t('Products done')}
            percent={(100 * progress.done) / progress.total}
            showInfo={false}
          />
          {progress.noun === 'order'
            ? t('{done, number} of {total, plural, one {# order} other {# orders}}', {
                done: progress.done,
                total: progress.total,
              })
            : t('{done, number} of {total, plural, one {# product} other {# products}}', {
                done: progress.done,
                total: progress.total,
              })}
        </div>
      )}
      {report && (
        <SkippedReport report={report} noun="order" onClose={() => stepReport.set(null)} />
      )}
      <AwaitedRefunds />
    </>
  );
}
