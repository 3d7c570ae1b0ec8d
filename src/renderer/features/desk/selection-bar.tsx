import { CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { BULK_ACTIONS, type BulkAction } from '@shared/order-terms';
import { useCommands } from '@renderer/commands/commands';
import styles from './desk.module.css';
import { StepDialog } from './step-dialog';
import { STEP_NAMES } from './step-names';
import type { Selection } from './use-selection';

interface SelectionBarProps {
  selection: Selection;
  /** How many orders match the filter. */
  total: number;
  onStepDone: () => void;
  /** Further things to do with the selection. */
  children: ReactNode;
}

/** Floats over the page, so that ticking the first row moves nothing. */
export function SelectionBar({
  selection,
  total,
  onStepDone,
  children,
}: SelectionBarProps): ReactNode {
  const { ids } = selection;
  const [action, setAction] = useState<BulkAction | null>(null);
  const count = ids.length.toLocaleString('en-US');
  useCommands(
    'selection',
    BULK_ACTIONS.map((name) => ({
      label: STEP_NAMES[name].button,
      hint: `${count} selected`,
      run: () => setAction(name),
    })),
  );

  return (
    <section className={styles.bar} aria-label="Selected orders">
      <div className="cluster">
        <Button
          type="text"
          title="Clear the selection"
          aria-label="Clear the selection"
          icon={<CloseOutlined aria-hidden />}
          onClick={() => selection.set([])}
        />
        <strong role="status">{count} selected</strong>
        {ids.length < total && (
          <Button
            type="link"
            loading={selection.isSelectingAll}
            onClick={selection.selectAllMatching}
          >
            Select all {total.toLocaleString('en-US')}
          </Button>
        )}
      </div>
      <div className={styles.actions}>
        {children}
        {BULK_ACTIONS.map((name) => (
          <Button
            key={name}
            type={name === 'deliver' ? 'primary' : 'default'}
            danger={STEP_NAMES[name].isDestructive}
            onClick={() => setAction(name)}
          >
            {STEP_NAMES[name].button}
          </Button>
        ))}
      </div>
      {action && (
        <StepDialog
          key={action}
          action={action}
          ids={ids}
          onDone={onStepDone}
          onClose={() => setAction(null)}
        />
      )}
    </section>
  );
}
