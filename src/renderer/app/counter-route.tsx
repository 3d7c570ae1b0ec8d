import { BarcodeOutlined, PrinterOutlined } from '@ant-design/icons';
import { Button, Popover } from 'antd';
import type { ReactNode } from 'react';
import { useShop } from '@renderer/api/shop';
import { CounterScreen } from '@renderer/features/counter/counter-screen';
import { printCommandSheet, printTillReceipt } from '@renderer/features/paper/counter-paper';
import { PaperChoice } from '@renderer/features/paper/paper-choice';
import { SoundSwitch } from '@renderer/scanning/sound-switch';
import { useUser } from '@renderer/session/session';
import { toast } from '@renderer/state/toast';

/** Joins the counter to the printer. */
export default function CounterRoute(): ReactNode {
  const shop = useShop();
  return (
    <CounterScreen
      key={useUser()?._id}
      printReceipt={(order) => printTillReceipt(order, shop)}
      tools={
        <>
          <SoundSwitch />
          <Popover
            trigger="click"
            placement="bottomRight"
            content={<PaperChoice stationery="till" />}
          >
            <Button icon={<PrinterOutlined aria-hidden />}>Receipt paper</Button>
          </Popover>
          <Button
            icon={<BarcodeOutlined aria-hidden />}
            onClick={() => void printCommandSheet(shop).catch(toast.failure)}
          >
            Print command barcodes
          </Button>
        </>
      }
    />
  );
}
