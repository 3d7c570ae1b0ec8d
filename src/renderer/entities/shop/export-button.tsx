import { DownloadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { useCommands } from '@renderer/lib/commands/commands';
import { saveCsv } from '@renderer/lib/http/save-csv';
import type { ListQuery } from '@renderer/ui/list/list-params';

interface ExportButtonProps {
  subject: 'orders' | 'products' | 'customers';
  rows: { ids: string[] } | { filter: ListQuery };
  label?: string;
}

export function ExportButton({ subject, rows, label = t('Export') }: ExportButtonProps): ReactNode {
  const request = { method: 'post', url: `/api/${subject}/export`, data: rows };
  const exporting = useMutation({ mutationFn: () => saveCsv(`${subject}.csv`, request) });
  const run = (): void => exporting.mutate();
  useCommands(label, [{ label: t('{action} as CSV', { action: label }), run }]);
  return (
    <Button icon={<DownloadOutlined aria-hidden />} loading={exporting.isPending} onClick={run}>
      {label}
    </Button>
  );
}
