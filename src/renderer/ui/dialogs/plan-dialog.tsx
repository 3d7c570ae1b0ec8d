import { Button } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '@shared/words/say';
import { Dialog } from './dialog';

interface PlanDialogProps {
  title: string;
  /** What the button says it will do. Null while there is nothing to confirm. */
  confirmation: string | null;
  /** What the button says meanwhile, if not the title. */
  disabledText?: string;
  /** Needed where "Cancel" would be ambiguous. */
  cancelText?: string;
  isDestructive?: boolean;
  /** Enter confirms, once there is something to read. For what can be taken back. */
  isQuick: boolean;
  isWorking: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Shows what a bulk action will do, until that is confirmed and done. */
export function PlanDialog(props: PlanDialogProps): ReactNode {
  const { title, confirmation, cancelText, isDestructive, isQuick, isWorking, onConfirm, onClose } =
    props;
  const confirmButton = useRef<HTMLButtonElement>(null);
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    if (isShown && confirmation && isQuick) confirmButton.current?.focus();
  }, [isShown, confirmation, isQuick]);

  const footer = (
    <>
      <Button disabled={isWorking} onClick={onClose}>
        {cancelText ?? t('Cancel')}
      </Button>
      <Button
        ref={confirmButton}
        type="primary"
        danger={isDestructive}
        disabled={!confirmation}
        loading={isWorking}
        onClick={onConfirm}
      >
        {confirmation ?? props.disabledText ?? title}
      </Button>
    </>
  );
  return (
    <Dialog
      afterOpenChange={setShown}
      title={title}
      footer={footer}
      onCancel={isWorking ? undefined : onClose}
    >
      <div className="stack">{props.children}</div>
    </Dialog>
  );
}
