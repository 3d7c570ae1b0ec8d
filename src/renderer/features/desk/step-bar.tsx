import { useState, type ReactNode } from 'react';
import { BULK_ACTIONS, type BulkAction } from '@shared/order-terms';
import { SelectionBar } from '@renderer/list/selection-bar';
import type { Selection } from '@renderer/list/use-selection';
import { StepDialog } from './step-dialog';
import { STEP_NAMES } from './step-names';

interface StepBarProps {
  selection: Selection;
  onStepDone: () => void;
  /** Further things to do with the selection. */
  children: ReactNode;
}

/** The steps that the ticked orders can take. */
export function StepBar({ selection, onStepDone, children }: StepBarProps): ReactNode {
  const [action, setAction] = useState<BulkAction | null>(null);
  const actions = BULK_ACTIONS.map((name) => ({
    label: STEP_NAMES[name].button,
    isPrimary: name === 'deliver',
    isDestructive: STEP_NAMES[name].isDestructive,
    run: () => setAction(name),
  }));
  return (
    <SelectionBar noun="order" selection={selection} actions={actions}>
      {children}
      {action && (
        <StepDialog
          key={action}
          action={action}
          ids={selection.ids}
          onDone={onStepDone}
          onClose={() => setAction(null)}
        />
      )}
    </SelectionBar>
  );
}
