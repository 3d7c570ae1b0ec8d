import { Button, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { t } from '@shared/words/say';
import { useUser } from '@renderer/lib/identity/session';
import { createSavedStore } from '@renderer/lib/state/local-storage';
import { useStore } from '@renderer/lib/state/store';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { LabelFileDialog } from './label-file-dialog';
import styles from './label-files.module.css';
import { useLayouts } from './labels-api';
import { LayoutDialog, type LayoutDraft } from './layouts/layout-dialog';
import { ToolDialog } from './layouts/tool-dialog';

const lastLayout = createSavedStore('labelLayout', z.string(), '');

interface LabelFileStepsProps {
  ids: string[];
  onClose: () => void;
}

/** Opens with the layout that was used last. The first time, it asks for the tool. */
export function LabelFileSteps({ ids, onClose }: LabelFileStepsProps): ReactNode {
  const query = useLayouts();
  const lastId = useStore(lastLayout);
  const isAdmin = useUser()?.isAdmin === true;
  const [editing, setEditing] = useState<LayoutDraft | 'new' | null>(null);
  const layouts = query.data ?? [];
  const layout = layouts.find(({ _id }) => _id === lastId) ?? layouts[0];
  const goBack = layout ? () => setEditing(null) : onClose;

  if (editing && editing !== 'new') {
    const showFile = (id: string): void => {
      lastLayout.set(id);
      setEditing(null);
    };
    return <LayoutDialog draft={editing} onDone={showFile} onCancel={() => setEditing(null)} />;
  }
  if (editing === 'new' || (isAdmin && query.isSuccess && !layout)) {
    return <ToolDialog onChoose={setEditing} onCancel={goBack} />;
  }
  if (!layout) {
    return (
      <Dialog title={t('File for a label tool')} footer={null} onCancel={onClose}>
        <QueryView query={query}>
          {() => <p>{t('No label tool is set up yet. An admin does that here, once.')}</p>}
        </QueryView>
      </Dialog>
    );
  }
  return (
    <LabelFileDialog ids={ids} layout={layout} onClose={onClose}>
      <div className={styles.choice}>
        <Select
          aria-label={t('Label tool')}
          options={layouts.map(({ _id, name }) => ({ value: _id, label: name }))}
          value={layout._id}
          onChange={lastLayout.set}
        />
        {isAdmin && (
          <>
            <Button onClick={() => setEditing(layout)}>{t('Change layout')}</Button>
            <Button onClick={() => setEditing('new')}>{t('Add a tool')}</Button>
          </>
        )}
      </div>
    </LabelFileDialog>
  );
}
