import { PrinterOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { SavedQuote } from '@shared/api/desk-orders/quotes';
import { t } from '@shared/words/say';
import { PaperChoice } from '@renderer/entities/paper/paper-choice';
import { usePaper } from '@renderer/entities/paper/print-choices';
import { PrintFrame, type Send } from '@renderer/entities/paper/print-frame';
import { useShop } from '@renderer/entities/shop/shop-api';
import { usePrintout } from '@renderer/lib/commands/printing';
import { toast } from '@renderer/lib/state/toast';

/** Paper shows what is saved, so changes that are not must not look printed. */
export function PrintQuoteButton({
  quote,
  isChanged,
}: {
  quote: SavedQuote;
  isChanged: boolean;
}): ReactNode {
  const shop = useShop();
  const paper = usePaper('sheets');
  const [isOpen, setOpen] = useState(false);
  const print = useMutation({
    async mutationFn(send: Send) {
      const { toQuotePaper } = await import('./quote-sheet');
      return send(await toQuotePaper(quote, shop, paper));
    },
    onSuccess: (isPrinted) => setOpen(!isPrinted),
  });
  const open = (): void =>
    isChanged ? toast.error(t('Please save the quote first')) : setOpen(true);
  usePrintout(open);
  return (
    <>
      <Button icon={<PrinterOutlined aria-hidden />} onClick={open}>
        {t('Print')}
      </Button>
      {isOpen && (
        <PrintFrame
          title={t('Quote {number}', { number: quote.number })}
          width={440}
          buttonFor={(send) => ({ loading: print.isPending, onClick: () => print.mutate(send) })}
          onClose={() => setOpen(false)}
        >
          <PaperChoice stationery="sheets" />
        </PrintFrame>
      )}
    </>
  );
}
