import { App } from 'antd';
import type { ReactNode } from 'react';

interface Question {
  title: string;
  content?: ReactNode;
  okText: string;
  /** Needed where "Cancel" would be ambiguous. */
  cancelText?: string;
  isDestructive?: boolean;
  onConfirm: () => void;
}

/** Asks before something that cannot be taken back. Enter alone cancels. */
export function useConfirm(): (question: Question) => void {
  const { modal } = App.useApp();
  return ({ isDestructive, onConfirm, ...text }) => {
    modal.confirm({
      ...text,
      okButtonProps: { danger: isDestructive },
      focusable: { autoFocusButton: 'cancel' },
      onOk: () => onConfirm(),
    });
  };
}
