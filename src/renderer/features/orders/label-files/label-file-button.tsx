import { TagsOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { t } from '@shared/words/say';
import { useCommands } from '@renderer/lib/commands/commands';
import { LabelFileSteps } from './label-file-steps';
export function LabelFileButton({ ids }: { ids: string[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  useCommands('label-file', [{ label: t('Save a file for a label tool'), run: open }]);
  return (
    <>
      <Button
        icon={<TagsOutlined aria-hidden />}
        title={t('Save a file for a label tool')}
        onClick={open}
      >
        {t('Label file')}
      </Button>
      {isOpen && <LabelFileSteps ids={ids} onClose={() => setOpen(false)} />}
    </>
  );
}
