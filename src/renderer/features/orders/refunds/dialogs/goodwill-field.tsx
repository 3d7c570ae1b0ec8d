import { useId, type ReactNode } from 'react';
import { t } from '@shared/words/say';
import styles from '@renderer/entities/order/money-back/money-back.module.css';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';

interface GoodwillFieldProps {
  currency: string;
  value: number | null;
  onChange: (amount: number | null) => void;
}

export function GoodwillField({ currency, value, onChange }: GoodwillFieldProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{t('Amount')}</label>
      <MoneyInput
        id={id}
        style={{ width: 160 }}
        aria-describedby={`${id}-note`}
        currency={currency}
        value={value}
        onChange={(amount) => onChange(Number(amount) || null)}
      />
      <p id={`${id}-note`} className="muted small">
        {t(
          'The customer keeps the goods. The amount includes tax, and is shared out over the order.',
        )}
      </p>
    </div>
  );
}
