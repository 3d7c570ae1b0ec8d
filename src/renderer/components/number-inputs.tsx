import { InputNumber, type InputNumberProps } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import { decimalsOf } from '@shared/money';
import { plainNumber } from './plain-number';

// Ant Design's own parser drops commas, which would turn 12,50 into 1250.
const DECIMAL = {
  min: 0,
  controls: false,
  inputMode: 'decimal',
  parser: plainNumber,
} as const;

export function MoneyInput({
  currency,
  ...props
}: InputNumberProps & { currency: string }): ReactNode {
  const precision = decimalsOf(currency);
  return (
    <InputNumber
      {...DECIMAL}
      max={LIMITS.price}
      precision={precision}
      suffix={currency}
      {...props}
    />
  );
}

export function PercentInput(props: InputNumberProps): ReactNode {
  return <InputNumber {...DECIMAL} max={100} suffix="%" {...props} />;
}
