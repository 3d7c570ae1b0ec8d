import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useCommands } from '@renderer/commands/commands';
import { useExportOrders } from './desk-api';

export function ExportButton({ ids }: { ids: string[] }): ReactNode {
  const exporting = useExportOrders();
  const run = (): void => exporting.mutate(ids);
  useCommands('export', [{ label: 'Export as CSV', run }]);
  return (
    <Button icon={<DownloadOutlined aria-hidden />} loading={exporting.isPending} onClick={run}>
      Export
    </Button>
  );
}
