import { BarcodeOutlined, PrinterOutlined } from '@ant-design/icons';
import { Button, Popover } from 'antd';
import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { SoundSwitch } from '@renderer/entities/scanning/sounds/sound-switch';
import { useShop } from '@renderer/entities/shop/shop-api';
import { CounterScreen } from '@renderer/features/in-store/counter/counter-screen';
import {
  printCommandSheet,
  printTillReceipt,
} from '@renderer/features/in-store/paper/counter-paper';
import { PaperChoice } from '@renderer/entities/paper/paper-choice';
import { ReturnDialog } from '@renderer/features/orders/returns/taking/return-dialog';
import { useUser } from '@renderer/lib/identity/session';
import { toast } from '@renderer/lib/state/toast';

/** Joins the counter to the printer. */
export default function CounterRoute(): ReactNode {
  const shop = useShop();
  return (
    <CounterScreen
      key={useUser()?._id}
      renderReturn={(order, onClose) => (
        <ReturnDialog order={order} isAtCounter onClose={onClose} />
      )}
      printReceipt={(order) => printTillReceipt(order, shop)}
      tools={
        <>
          <SoundSwitch />
          <Popover
            trigger="click"
            placement="bottomRight"
            content={<PaperChoice stationery="till" />}
          >
            <Button icon={<PrinterOutlined aria-hidden />}>{t('Receipt paper')}</Button>
          </Popover>
          <Button
            icon={<BarcodeOutlined aria-hidden />}
            onClick={() => void printCommandSheet(shop).catch(toast.failure)}
          >
            {t('Print command barcodes')}
          </Button>
        </>
      }
    />
  );
}
