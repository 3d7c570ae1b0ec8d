import { useMutation } from '@tanstack/react-query';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { SavedLayout } from '@shared/api/delivery/labels';
import { t } from '@shared/words/say';
import { usePreview } from '@renderer/entities/edit/use-preview';
import { stepReport } from '@renderer/entities/order/steps/order-steps';
import { PlanDialog } from '@renderer/ui/dialogs/plan-dialog';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { LabelPlan } from './label-plan';
import { requestLabelFile, saveLabelFile } from './labels-api';

interface LabelFileDialogProps {
  ids: string[];
  layout: SavedLayout;
  onClose: () => void;
  /** The choice of the layout. */
  children: ReactNode;
}

export function LabelFileDialog({
  ids,
  layout,
  onClose,
  children,
}: LabelFileDialogProps): ReactNode {
  const { query, shown } = usePreview({ ids, layoutId: layout._id }, (request, signal) =>
    requestLabelFile({ ...request, dryRun: true }, signal),
  );
  const saving = useMutation({
    async mutationFn({ request, plan }: NonNullable<typeof shown>) {
      const { file, skipped } = await requestLabelFile(request);
      if (file && !(await saveLabelFile(file))) return;
      const known = new Set(plan.skipped.map(({ id }) => id));
      const changed = skipped.filter(({ id }) => !known.has(id));
      const message = file ? t('Saved {name}', { name: file.name }) : t('No file was saved');
      if (changed.length > 0) stepReport.set({ message, skipped: changed, done: [] });
      onClose();
    },
  });
  const count = shown?.plan.count ?? 0;

  return (
    <PlanDialog
      title={t('File for a label tool')}
      confirmation={
        count > 0
          ? t('Save file of {count, plural, one {# order} other {# orders}}', { count })
          : null
      }
      isQuick
      isWorking={saving.isPending}
      onConfirm={() => shown && saving.mutate(shown)}
      onClose={onClose}
    >
      {children}
      <Alert
        type="info"
        showIcon
        title={t(
          "This file is for a program, and has no spreadsheet guards. Upload it as it is: a spreadsheet would drop leading zeros, and could run a customer's text as a formula.",
        )}
      />
      <QueryView query={query}>{(plan) => <LabelPlan plan={plan} layout={layout} />}</QueryView>
    </PlanDialog>
  );
}
