import { Checkbox, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { Order } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { unitsOut } from '@shared/orders/returnable';
import { t } from '@shared/words/say';
import { LineChoice, reasonOptions } from '../line-choice';
import styles from '../returns.module.css';
import { isRestocked, withWish, type Draft, type Wish } from './draft';

export interface DraftProps {
  order: Order;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** What comes back, and for each chosen line why, and whether it can be sold again. */
export function ReturnedLines({ order, draft, onChange }: DraftProps): ReactNode {
  return (
    <ul className={styles.lines}>
      {order.orderItems.flatMap((item) => {
        const wish = draft.wishes.find(({ lineId }) => lineId === item.lineId);
        if (!wish) return [];
        const name = wordLine(item).label;
        const change = (changes: Partial<Wish>): void =>
          onChange(withWish(draft, item.lineId, changes));
        return (
          <li key={item.lineId}>
            <LineChoice
              item={item}
              most={unitsOut(item)}
              quantity={wish.quantity}
              onChange={(quantity) => change({ quantity, presumed: 0 })}
            />
            {wish.quantity > 0 && (
              <div className={styles.remarks} role="group" aria-label={name}>
                <Select
                  aria-label={t('Reason')}
                  placeholder={t('Reason')}
                  options={reasonOptions()}
                  virtual={false}
                  popupMatchSelectWidth={false}
                  value={wish.reason}
                  onChange={(reason) => change({ reason })}
                />
                <Input
                  aria-label={t('Note for staff')}
                  placeholder={t('Note for staff')}
                  maxLength={LIMITS.nameLength}
                  value={wish.note}
                  onChange={({ target }) => change({ note: target.value })}
                />
                <Checkbox
                  checked={isRestocked(wish)}
                  onChange={({ target }) => change({ restock: target.checked })}
                >
                  {t('Can be sold again')}
                </Checkbox>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
