import { Button, Popover } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import styles from './list.module.css';

interface ToolPopoverProps {
  label: string;
  icon: ReactNode;
  /** Marks the button, as when a filter under it is set. */
  isInUse?: boolean;
  children: ReactNode;
}

/** A toolbar's button with a few controls under it. They follow it in the order of the Tab key. */
export function ToolPopover({ label, icon, isInUse, children }: ToolPopoverProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  return (
    <div
      className={styles.tool}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !isOpen) return;
        event.stopPropagation();
        setOpen(false);
        button.current?.focus();
      }}
    >
      <Popover
        trigger="click"
        placement="bottomRight"
        arrow={false}
        align={{ overflow: { adjustX: true, shiftX: true } }}
        destroyOnHidden
        open={isOpen}
        onOpenChange={setOpen}
        getPopupContainer={(trigger) => trigger.parentElement ?? document.body}
        content={
          <div className={styles.controls} role="group" aria-label={label}>
            {children}
          </div>
        }
      >
        <Button
          ref={button}
          icon={icon}
          {...(isInUse && { color: 'primary', variant: 'outlined' })}
          aria-expanded={isOpen}
        >
          {label}
        </Button>
      </Popover>
    </div>
  );
}
