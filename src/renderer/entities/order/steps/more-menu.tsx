import { DownOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { Fragment } from 'react';
import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { useCommands } from '@renderer/lib/commands/commands';

/** What one feature can do to an order as it stands, and the dialog that it has open. */
export interface OrderActions {
  choices: { label: string; run: () => void }[];
  dialog?: ReactNode;
}

/** The rarer things to do with an order. The palette offers them too. */
export function MoreMenu({ order, actions }: { order: Order; actions: OrderActions[] }): ReactNode {
  const choices = actions.flatMap((some) => some.choices);
  const hint = t('Order #{number}', { number: order.number });
  useCommands(
    'order-more',
    choices.map((choice) => ({ ...choice, hint })),
  );
  const items = choices.map(({ label, run }) => ({ key: label, label, onClick: run }));
  return (
    <>
      {items.length > 0 && (
        <Dropdown menu={{ items }} trigger={['click']} autoFocus>
          <Button aria-haspopup="menu" icon={<DownOutlined aria-hidden />} iconPlacement="end">
            {t('More')}
          </Button>
        </Dropdown>
      )}
      {actions.map(({ dialog }, index) => (
        <Fragment key={index}>{dialog}</Fragment>
      ))}
    </>
  );
}
