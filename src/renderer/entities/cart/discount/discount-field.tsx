import { TagOutlined } from '@ant-design/icons';
import { Button, Input, Space } from 'antd';
import { useId, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { DiscountTerms } from '@shared/api/sales/discounts';
import { t } from '@shared/words/say';
import { Money } from '@renderer/entities/shop/money';
import { rich } from '@renderer/lib/language/rich';
import styles from './discount-field.module.css';
import type { CodeEntry } from './use-code-entry';

interface DiscountFieldProps {
  discount: DiscountTerms | null;
  /** False while the items fall short of its minimum. */
  isApplied: boolean;
  entry: CodeEntry;
  onRemove: () => void;
}

export function DiscountField({
  discount,
  isApplied,
  entry,
  onRemove,
}: DiscountFieldProps): ReactNode {
  if (!discount) return <CodeForm entry={entry} />;
  const code = <bdi>{discount.code}</bdi>;
  return (
    <div className={styles.applied}>
      <p role="status">
        <TagOutlined aria-hidden />{' '}
        {!isApplied
          ? rich('{code} needs items for {minimum} or more', {
              code,
              minimum: <Money amount={discount.minimum} />,
            })
          : rich('{code} is applied', { code })}
      </p>
      <Button type="link" size="small" onClick={onRemove}>
        {t('Remove')}
      </Button>
    </div>
  );
}

function CodeForm({ entry }: { entry: CodeEntry }): ReactNode {
  const errorId = useId();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (entry.text.trim()) entry.apply();
      }}
    >
      <Space.Compact block>
        <Input
          aria-label={t('Discount code')}
          aria-describedby={errorId}
          placeholder={t('Discount code')}
          autoComplete="off"
          autoCapitalize="characters"
          maxLength={LIMITS.discountCodeLength}
          status={entry.error ? 'error' : undefined}
          value={entry.text}
          onChange={(event) => entry.type(event.target.value)}
        />
        <Button htmlType="submit" loading={entry.isChecking}>
          {t('Apply|a code')}
        </Button>
      </Space.Compact>
      <p id={errorId} aria-live="polite" className={styles.error}>
        {entry.error?.message}
      </p>
    </form>
  );
}
