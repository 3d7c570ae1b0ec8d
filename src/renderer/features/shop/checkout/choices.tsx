import { Radio } from 'antd';
import { useId, type ReactNode } from 'react';
import styles from './choices.module.css';

export interface Choice<Value> {
  value: Value;
  title: string;
  /** Shown opposite the title, such as a price. */
  extra?: string;
  hint?: string;
  isDisabled?: boolean;
}

interface ChoicesProps<Value> {
  label: string;
  choices: Choice<Value>[];
  chosen: Value | null;
  onChoose: (value: Value) => void;
  /** Short ones stand side by side where there is room. */
  areShort?: boolean;
}

/** Radio buttons, each on a card of its own. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactNode {
  const { label, choices, chosen, onChoose, areShort } = props;
  const name = useId();
  return (
    <div className={styles.choices} data-short={areShort} role="radiogroup" aria-label={label}>
      {choices.map(({ value, title, extra, hint, isDisabled }) => (
        <Radio
          key={value}
          name={name}
          checked={value === chosen}
          disabled={isDisabled}
          onChange={() => onChoose(value)}
        >
          <span className={styles.heading}>
            <strong>{title}</strong> {extra && <span>{extra}</span>}
          </span>{' '}
          {hint && <span className={`muted small ${styles.hint}`}>{hint}</span>}
        </Radio>
      ))}
    </div>
  );
}
