import { useMutation } from '@tanstack/react-query';
import { Button, Checkbox, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { LayoutFields } from '@shared/api/delivery/labels';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { EditDialog } from '@renderer/entities/edit/edit-form';
import { useEditForm } from '@renderer/entities/edit/use-edit-form';
import { WeightInput } from '@renderer/entities/product/editing/weight-input';
import { toast } from '@renderer/lib/state/toast';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { required } from '@renderer/ui/forms/form-rules';
import { deleteLayout, fetchLayout, saveLayout } from '../labels-api';
import { ColumnsInput } from './columns-input';
import {
  DELIMITER_NAMES,
  ENCODING_NAMES,
  layoutWords,
  MARK_NAMES,
  optionsOf,
  UNIT_NAMES,
} from './layout-words';
import styles from './layouts.module.css';
import { OwnTexts } from './own-texts';

/** A saved layout, or one that is about to be. */
export type LayoutDraft = LayoutFields & { _id?: string; isGuessed?: boolean };

interface LayoutDialogProps {
  draft: LayoutDraft;
  /** With the layout's id, once it is saved or deleted. */
  onDone: (id: string) => void;
  onCancel: () => void;
}

const CHOICES = [
  ['delimiter', DELIMITER_NAMES],
  ['encoding', ENCODING_NAMES],
  ['decimalMark', MARK_NAMES],
  ['weightUnit', UNIT_NAMES],
] as const;

function PackagingInput({
  value = 0,
  onChange,
  id,
}: {
  value?: number;
  onChange?: (grams: number) => void;
  id?: string;
}): ReactNode {
  return <WeightInput id={id} grams={value} onChange={(grams) => onChange?.(grams)} />;
}

export function LayoutDialog({ draft, onDone, onCancel }: LayoutDialogProps): ReactNode {
  const { _id: id, isGuessed, ...opened } = draft;
  const words = layoutWords();
  const confirm = useConfirm();
  const edit = useEditForm<LayoutFields>({
    name: t('the layout “{name}”', { name: opened.name }),
    words,
    opened,
    reload: () => fetchLayout(id),
    async send(changes) {
      const saved = await saveLayout(id, changes);
      onDone(saved._id);
      return saved;
    },
    sendsAll: true,
  });
  const deleting = useMutation({
    mutationFn: (saved: string) => deleteLayout(saved, edit.loaded),
    onSuccess({ message }, saved) {
      toast.success(message);
      onDone(saved);
    },
  });
  const askToDelete = (saved: string): void =>
    confirm({
      title: t('Delete the layout “{name}”?', { name: opened.name }),
      okText: t('Delete'),
      isDestructive: true,
      onConfirm: () => deleting.mutate(saved),
    });

  return (
    <EditDialog
      edit={edit}
      name="label-layout"
      title={t('Layout of the label file')}
      okText={t('Save layout')}
      width={760}
      style={{ top: 24 }}
      onCancel={onCancel}
      footer={(buttons) => (
        <>
          {id && (
            <Button danger loading={deleting.isPending} onClick={() => askToDelete(id)}>
              {t('Delete')}
            </Button>
          )}
          {buttons}
        </>
      )}
    >
      <div className={styles.pairs}>
        <Form.Item
          name="name"
          label={words.name.label}
          rules={[required(t('Please enter a name'))]}
        >
          <Input autoFocus={isGuessed} maxLength={LIMITS.viewNameLength} />
        </Form.Item>
        <Form.Item
          name="packagingGrams"
          label={words.packagingGrams.label}
          extra={t('Added to the goods of each parcel.')}
        >
          <PackagingInput />
        </Form.Item>
      </div>
      <OwnTexts />
      <details className={styles.details} open={isGuessed}>
        <summary>{t('Columns and format')}</summary>
        <div className={styles.choices}>
          {CHOICES.map(([name, names]) => (
            <Form.Item key={name} name={name} label={words[name].label}>
              <Select options={optionsOf(names)} />
            </Form.Item>
          ))}
        </div>
        <Form.Item name="hasHeader" valuePropName="checked">
          <Checkbox>{words.hasHeader.label}</Checkbox>
        </Form.Item>
        <Form.Item name="columns" noStyle>
          <ColumnsInput />
        </Form.Item>
      </details>
    </EditDialog>
  );
}
