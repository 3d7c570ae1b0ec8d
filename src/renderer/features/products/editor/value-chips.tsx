import { CloseOutlined, HolderOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { FamilyOption } from '@shared/product-options';
import { Sortable, useSortableItem } from '@renderer/components/sortable';
import styles from './editor.module.css';
import { NameInput } from './name-input';

interface ValueChipsProps {
  option: FamilyOption;
  onRename: (from: string, to: string) => boolean;
  onReorder: (values: string[]) => void;
  onRemove: (value: string) => void;
}

/** An option's values, each renamed in place and moved by its handle. */
export function ValueChips({ option, onReorder, ...chip }: ValueChipsProps): ReactNode {
  return (
    <Sortable noun="value" items={option.values} onChange={onReorder}>
      {option.values.map((value, index) => (
        // Not by value, or renaming would take the focus away.
        <Chip key={index} name={option.name} value={value} {...chip} />
      ))}
    </Sortable>
  );
}

type ChipProps = Pick<ValueChipsProps, 'onRename' | 'onRemove'> & { name: string; value: string };

function Chip({ name, value, onRename, onRemove }: ChipProps): ReactNode {
  const { itemProps, handleProps } = useSortableItem(value);
  return (
    <span className={styles.chip} {...itemProps}>
      <button type="button" aria-label={`Move ${name} ${value}`} {...handleProps}>
        <HolderOutlined aria-hidden />
      </button>
      <NameInput
        variant="borderless"
        size="small"
        aria-label={`Rename ${name} ${value}`}
        saved={value}
        onCommit={(to) => onRename(value, to)}
      />
      <button type="button" aria-label={`Remove ${name} ${value}`} onClick={() => onRemove(value)}>
        <CloseOutlined aria-hidden />
      </button>
    </span>
  );
}
