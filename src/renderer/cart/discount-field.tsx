import { TagOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Input, Space } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import type { Prices } from '@shared/price-rows';
import type { DiscountTerms } from '@shared/schemas/discounts';
import { SHOWS_OWN_ERROR } from '@renderer/api/query-client';
import { Money } from '@renderer/components/money';
import { checkDiscount } from './check-discount';
import styles from './discount-field.module.css';

interface DiscountFieldProps {
  discount: DiscountTerms | null;
  /** The prices with it, which leave it out while the items fall short of its minimum. */
  prices: Prices;
  onChange: (discount: DiscountTerms | null) => void;
}

export function DiscountField({ discount, prices, onChange }: DiscountFieldProps): ReactNode {
  if (!discount) return <CodeForm onFound={onChange} />;
  return (
    <div className={styles.applied}>
      <p role="status">
        <TagOutlined aria-hidden /> <bdi>{discount.code}</bdi>{' '}
        {prices.discountCode === null ? (
          <>
            needs items for <Money amount={discount.minimum} /> or more
          </>
        ) : (
          'is applied'
        )}
      </p>
      <Button type="link" size="small" onClick={() => onChange(null)}>
        Remove
      </Button>
    </div>
  );
}

function CodeForm({ onFound }: { onFound: (discount: DiscountTerms) => void }): ReactNode {
  const [code, setCode] = useState('');
  const errorId = useId();
  const check = useMutation({
    mutationFn: () => checkDiscount(code),
    onSuccess: onFound,
    // Shown under the field instead of in a toast.
    ...SHOWS_OWN_ERROR,
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (code.trim()) check.mutate();
      }}
    >
      <Space.Compact block>
        <Input
          aria-label="Discount code"
          aria-describedby={errorId}
          placeholder="Discount code"
          autoComplete="off"
          autoCapitalize="characters"
          maxLength={LIMITS.discountCodeLength}
          status={check.error ? 'error' : undefined}
          value={code}
          onChange={(event) => {
            setCode(event.target.value);
            check.reset();
          }}
        />
        <Button htmlType="submit" loading={check.isPending}>
          Apply
        </Button>
      </Space.Compact>
      <p id={errorId} aria-live="polite" className={styles.error}>
        {check.error?.message}
      </p>
    </form>
  );
}
