import { PrinterOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { t } from '@shared/words/say';
import { useCommands } from '@renderer/lib/commands/commands';
import { usePrintout } from '@renderer/lib/commands/printing';
import type { PrintSubject } from './paper-api';
import { PrintDialog } from './print-dialog';

interface PrintButtonProps {
  ids: string[];
  /** Its name in the command palette. */
  command: string;
}

export function PrintButton({ ids, command }: PrintButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useCommands(command, [{ label: command, run: () => setOpen(true) }]);
  usePrintout(() => setOpen(true));
  return (
    <>
      <Button icon={<PrinterOutlined aria-hidden />} onClick={() => setOpen(true)}>
        {t('Print')}
      </Button>
      {isOpen && <PrintDialog ids={ids} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For one parcel that has left. The palette and the menu's Print stay with the whole order. */
export function PrintShipmentButton(subject: Required<PrintSubject>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={<PrinterOutlined aria-hidden />} onClick={() => setOpen(true)}>
        {t('Print slip')}
      </Button>
      {isOpen && <PrintDialog {...subject} onClose={() => setOpen(false)} />}
    </>
  );
}
