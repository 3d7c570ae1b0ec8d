import { CloseOutlined, HolderOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import type { FamilyOption } from '@shared/catalogue/product-options';
import { t } from '@shared/words/say';
import styles from '../editor.module.css';
import { Sortable, useSortableItem } from '@renderer/ui/controls/sortable';
import { NameInput } from './name-input';

interface ValueChipsProps {
  option: FamilyOption;
  onRename: (from: string, to: string) => boolean;
  onReorder: (values: string[]) => void;
  onRemove: (value: string) => void;
}

/** An option's values, each renamed in place and moved by its handle. */
export function ValueChips(props: ValueChipsProps): ReactNode {
  const { option, onRename, onReorder, onRemove } = props;
  // A chip keeps its key, and so the focus, both when it is moved and when it is renamed.
  const [keys, setKeys] = useState(new Map<string, string>());
  const keyOf = (value: string): string => keys.get(value) ?? value;
  function rename(from: string, to: string): boolean {
    const isTaken = onRename(from, to);
    if (isTaken) setKeys(new Map(keys).set(to, keyOf(from)).set(from, keyOf(to)));
    return isTaken;
  }

  return (
    <Sortable kind="value" items={option.values} onChange={onReorder}>
      {option.values.map((value) => (
        <Chip
          key={keyOf(value)}
          name={option.name}
          value={value}
          onRename={rename}
          onRemove={onRemove}
        />
      ))}
    </Sortable>
  );
}

type ChipProps = Pick<ValueChipsProps, 'onRename' | 'onRemove'> & { name: string; value: string };

function Chip({ name, value, onRename, onRemove }: ChipProps): ReactNode {
  const { itemProps, handleProps } = useSortableItem(value);
  return (
    <span className={styles.chip} {...itemProps}>
      <button type="button" aria-label={t('Move {name} {value}', { name, value })} {...handleProps}>
        <HolderOutlined aria-hidden />
      </button>
      <NameInput
        variant="borderless"
        size="small"
        aria-label={t('Rename {name} {value}', { name, value })}
        saved={value}
        onCommit={(to) => onRename(value, to)}
      />
      <button
        type="button"
        aria-label={t('Remove {name} {value}', { name, value })}
        onClick={() => onRemove(value)}
      >
        <CloseOutlined aria-hidden />
      </button>
    </span>
  );
}
