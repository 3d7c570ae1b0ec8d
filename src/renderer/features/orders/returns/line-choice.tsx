import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { OrderItem } from '@shared/api/sales/orders';
import { RETURN_REASONS, type ReturnReason } from '@shared/api/sales/return-terms';
import { wordLine } from '@shared/catalogue/word-line';
import { RETURN_REASON_NAMES } from '@shared/orders/return-reasons';
import { say, t } from '@shared/words/say';
import { CountInput } from '@renderer/ui/forms/number-inputs';
import styles from './returns.module.css';

interface LineChoiceProps {
  item: OrderItem;
  most: number;
  /** Zero if the line is not chosen. */
  quantity: number;
  onChange: (quantity: number) => void;
}

/** Ticks one unit of an item. Where there are more, their number can then be typed. */
export function LineChoice({ item, most, quantity, onChange }: LineChoiceProps): ReactNode {
  const { label } = wordLine(item);
  return (
    <div className={styles.row}>
      <Checkbox checked={quantity > 0} onChange={({ target }) => onChange(target.checked ? 1 : 0)}>
        <bdi>{label}</bdi>
      </Checkbox>
      {most > 1 && (
        <div className="cluster">
          <CountInput
            aria-label={t('Units of {name}', { name: label })}
            style={{ width: 76 }}
            min={0}
            max={most}
            placeholder="0"
            value={quantity || null}
            onChange={(typed) => onChange(Number(typed))}
          />
          <span className="muted">{t('of {count, number}', { count: most })}</span>
        </div>
      )}
    </div>
  );
}

export const reasonOptions = (): { value: ReturnReason; label: string }[] =>
  RETURN_REASONS.map((value) => ({ value, label: say(RETURN_REASON_NAMES[value]) }));
