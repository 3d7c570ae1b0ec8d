import { EllipsisOutlined, PrinterOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Space } from 'antd';
import { useState, type ReactNode } from 'react';
import type { VanRun } from '@shared/api/delivery/runs';
import { t } from '@shared/words/say';
import { PaperChoice } from '@renderer/entities/paper/paper-choice';
import { usePaper } from '@renderer/entities/paper/print-choices';
import { PrintFrame, type Send } from '@renderer/entities/paper/print-frame';
import { useShop } from '@renderer/entities/shop/shop-api';
import { usePrintout } from '@renderer/lib/commands/printing';
import { platform } from '@renderer/lib/platform/current';

/** Prints at once. The button beside it chooses the paper, or saves a PDF. */
export function PrintRunButton(props: { run: VanRun; onPrinted: () => void }): ReactNode {
  const shop = useShop();
  const paper = usePaper('sheets');
  const [isChoosing, setChoosing] = useState(false);
  const print = useMutation({
    async mutationFn(send: Send) {
      const { toRunPapers } = await import('./run-papers');
      return send(toRunPapers(props.run, shop, paper));
    },
    onSuccess(isPrinted) {
      if (!isPrinted) return;
      setChoosing(false);
      props.onPrinted();
    },
  });
  const buttonFor = (send: Send): { loading: boolean; onClick: () => void } => ({
    loading: print.isPending,
    onClick: () => print.mutate(send),
  });
  usePrintout(() => print.mutate(platform.print));
  return (
    <>
      <Space.Compact>
        <Button icon={<PrinterOutlined aria-hidden />} {...buttonFor(platform.print)}>
          {t('Print')}
        </Button>
        <Button
          icon={<EllipsisOutlined aria-hidden />}
          aria-label={t('Choose the paper')}
          title={t('Choose the paper')}
          onClick={() => setChoosing(true)}
        />
      </Space.Compact>
      {isChoosing && (
        <PrintFrame
          title={t('Loading list and run sheet')}
          width={440}
          buttonFor={buttonFor}
          onClose={() => setChoosing(false)}
        >
          <PaperChoice stationery="sheets" />
        </PrintFrame>
      )}
    </>
  );
}
