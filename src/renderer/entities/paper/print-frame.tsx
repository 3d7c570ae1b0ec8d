import { Button, type ButtonProps } from 'antd';
import { useRef, type ReactNode } from 'react';
import type { Printout } from '@shared/desktop/bridge';
import { t } from '@shared/words/say';
import { usePrintout } from '@renderer/lib/commands/printing';
import { platform } from '@renderer/lib/platform/current';
import { toast } from '@renderer/lib/state/toast';
import { Dialog } from '@renderer/ui/dialogs/dialog';

/** Gives false if the user cancelled. */
export type Send = (printout: Printout) => Promise<boolean>;

async function savePdf(printout: Printout): Promise<boolean> {
  const isSaved = (await platform.savePdf?.(printout)) ?? false;
  if (isSaved) toast.success(t('PDF saved'));
  return isSaved;
}

interface PrintFrameProps {
  title: string;
  width: number;
  /** The state and the click of the button that sends the pages that way. */
  buttonFor: (send: Send) => ButtonProps;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that ends in printing, or in a PDF. Enter prints. */
export function PrintFrame({ buttonFor, onClose, children, ...look }: PrintFrameProps): ReactNode {
  const printButton = useRef<HTMLButtonElement>(null);
  usePrintout(() => printButton.current?.click());
  const footer = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      {platform.savePdf && <Button {...buttonFor(savePdf)}>{t('Save as PDF')}</Button>}
      <Button ref={printButton} type="primary" {...buttonFor(platform.print)}>
        {t('Print')}
      </Button>
    </>
  );
  return (
    <Dialog
      {...look}
      footer={footer}
      afterOpenChange={() => printButton.current?.focus()}
      onCancel={onClose}
    >
      <div className="stack">{children}</div>
    </Dialog>
  );
}
