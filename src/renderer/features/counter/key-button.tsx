import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useShortcuts } from '@renderer/commands/use-shortcuts';
import styles from './counter.module.css';

interface KeyButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** A function key, such as `F2`, which works wherever the focus is. */
  shortcut: string;
  onPress: () => void;
  /** Where the key does other than a tap. */
  onKey?: () => void;
}

export function KeyButton(props: KeyButtonProps): ReactNode {
  const { shortcut, onPress, onKey = onPress, children, ...button } = props;
  function onKeyDown({ repeat, target }: KeyboardEvent): void {
    const isInDialog = target instanceof Element && target.closest('.ant-modal-root');
    if (!button.disabled && !repeat && !isInDialog) onKey();
  }
  useShortcuts({ [shortcut.toLowerCase()]: onKeyDown }, { isEverywhere: true });
  return (
    <Button
      size="large"
      className={styles.key}
      aria-keyshortcuts={shortcut}
      {...button}
      onClick={({ detail: clicks }) => {
        // By a double tap's second half, the next step has slid under the finger.
        if (clicks < 2) onPress();
      }}
    >
      {children}
      <kbd aria-hidden>{shortcut}</kbd>
    </Button>
  );
}
