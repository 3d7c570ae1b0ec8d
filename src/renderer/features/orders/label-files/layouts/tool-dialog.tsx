import { useMutation } from '@tanstack/react-query';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { pickFile } from '@renderer/lib/platform/pick-file';
import { toast } from '@renderer/lib/state/toast';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { guessLayout, usePresets } from '../labels-api';
import type { LayoutDraft } from './layout-dialog';

interface ToolDialogProps {
  onChoose: (draft: LayoutDraft) => void;
  onCancel: () => void;
}

/** A row that is copied from a spreadsheet has tabs, whatever its file had. */
function asFile(header: string): File {
  const delimiter = formatNumber(0.5).includes(',') ? ';' : ',';
  const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  const [row = ''] = header.trim().split('\n');
  return new File(
    [row.includes('\t') ? row.split('\t').map(quote).join(delimiter) : header],
    'header.csv',
  );
}

/** Where a new layout starts: a built-in one, or a guess from the tool's own headings. */
export function ToolDialog({ onChoose, onCancel }: ToolDialogProps): ReactNode {
  const presets = usePresets();
  const [header, setHeader] = useState('');
  const guessing = useMutation({
    mutationFn: guessLayout,
    onSuccess: (layout) => onChoose({ ...layout, isGuessed: true }),
  });
  const chooseFile = (): void => {
    pickFile(['csv', 'tsv', 'txt'])
      .then((file) => file && guessing.mutate(file))
      .catch(toast.failure);
  };

  return (
    <Dialog title={t('Which label tool do you use?')} footer={null} onCancel={onCancel}>
      <div className="stack">
        <QueryView query={presets}>
          {(layouts) => (
            <div className="cluster">
              {layouts.map((layout) => (
                <Button key={layout.name} size="large" onClick={() => onChoose(layout)}>
                  <bdi>{layout.name}</bdi>
                </Button>
              ))}
            </div>
          )}
        </QueryView>
        <h3>{t('Another tool')}</h3>
        <p className="muted">
          {t(
            'Paste the header row of its import template, or choose the template. You check the columns next, and only once.',
          )}
        </p>
        <Input.TextArea
          aria-label={t('Header row')}
          rows={3}
          value={header}
          onChange={({ target }) => setHeader(target.value)}
        />
        <div className="cluster">
          <Button
            type="primary"
            disabled={header.trim() === ''}
            loading={guessing.isPending}
            onClick={() => guessing.mutate(asFile(header))}
          >
            {t('Use this header row')}
          </Button>
          <Button onClick={chooseFile}>{t('Choose a sample file')}</Button>
        </div>
      </div>
    </Dialog>
  );
}
