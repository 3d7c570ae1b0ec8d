import { useState, type ReactNode } from 'react';
import type { ProductChange } from '@shared/api/catalogue/product-bulk';
import { t } from '@shared/words/say';
import { randomId } from '@renderer/lib/state/random-id';
import { toast } from '@renderer/lib/state/toast';
import { useSettled } from '@renderer/lib/state/use-settled';
import { PlanDialog } from '@renderer/ui/dialogs/plan-dialog';
import { SkippedReport } from '@renderer/ui/dialogs/skipped-list';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { undoBulkChange, useBulkChange, useBulkPlan } from '../table-api';
import type { ChangeKind } from './change-kinds';
import { ChangePreview } from './change-preview';

/** The preview waits for a pause in the typing. */
const PAUSE_MS = 250;

interface ChangeDialogProps {
  kind: ChangeKind;
  ids: string[];
  /** Then it counts variants, where the list counts products. */
  hasVariants: boolean;
  onDone: () => void;
  onClose: () => void;
}

/** Shows what a change will do and skip, and makes it once that is confirmed. */
export function ChangeDialog(props: ChangeDialogProps): ReactNode {
  const { kind, ids, hasVariants, onDone, onClose } = props;
  const { label, confirmation, Fields, fixed = null, isDestructive } = kind;
  const [typed, setTyped] = useState<ProductChange | null>(fixed);
  const change = useSettled(typed, PAUSE_MS);

  const { query, shown } = useBulkPlan(change && { change, ids });
  const run = useBulkChange();
  const [dialogKey] = useState(randomId);
  const planned = (typed === change && shown?.plan.done) || [];

  const things = hasVariants
    ? t('{count, plural, one {# variant} other {# variants}}', { count: planned.length })
    : t('{count, plural, one {# product} other {# products}}', { count: planned.length });

  function confirm(): void {
    if (!shown) return;
    // One key for each preview: pressing again after a lost answer changes nothing twice.
    const key = `${dialogKey}-${query.dataUpdatedAt}`;
    run.mutate(
      { ...shown.request, ids: planned, key },
      {
        onSuccess({ message, skipped, undo }) {
          if (skipped.length > 0) return;
          toast.success(
            message,
            undo && { label: t('Undo'), run: () => void undoBulkChange(undo) },
          );
          onDone();
        },
      },
    );
  }

  if (run.data && run.data.skipped.length > 0) {
    return (
      <SkippedReport
        report={run.data}
        noun="product"

        onClose={onDone}
      />
    );
  }
  return (
    <PlanDialog
      title={label}
      confirmation={planned.length > 0 ? confirmation(things) : null}
      isDestructive={isDestructive}
      isQuick={!Fields && !isDestructive}
      isWorking={run.isPending}
      onConfirm={confirm}
      onClose={onClose}
    >
      {Fields && (
        <div inert={run.isPending}>
          <Fields onChange={setTyped} />
        </div>
      )}
      {change ? (
        <QueryView query={query}>
          {(answer) => <ChangePreview plan={answer} isDeleting={change.action === 'delete'} />}
        </QueryView>
      ) : (
        <p className="muted">{t('You will see what happens before anything changes.')}</p>
      )}
    </PlanDialog>
  );
}
