import { DownOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Customer } from '@shared/api/people/customers';
import { t } from '@shared/words/say';
import { useCommands } from '@renderer/lib/commands/commands';
import { EraseDialog } from './erase-dialog';
import { saveDataOf } from './record-api';

/** What only an admin may do to a customer. The palette offers it too. */
export function AdminMenu(props: { customer: Customer; onMerge: () => void }): ReactNode {
  const { customer, onMerge } = props;
  const [isErasing, setErasing] = useState(false);
  const exporting = useMutation({ mutationFn: () => saveDataOf(customer) });
  const choices = [
    { label: t('Merge with another customer…'), run: onMerge },
    { label: t('Export their data'), run: () => exporting.mutate() },
    { label: t('Erase their data…'), run: () => setErasing(true) },
  ];
  useCommands(
    'customer',
    choices.map((choice) => ({ ...choice, hint: customer.name })),
  );
  const items = choices.map(({ label, run }) => ({ key: label, label, onClick: run }));
  return (
    <>
      <Dropdown menu={{ items }} trigger={['click']} autoFocus>
        <Button
          aria-haspopup="menu"
          icon={<DownOutlined aria-hidden />}
          iconPlacement="end"
          loading={exporting.isPending}
        >
          {t('More')}
        </Button>
      </Dropdown>
      {isErasing && <EraseDialog customer={customer} onClose={() => setErasing(false)} />}
    </>
  );
}
