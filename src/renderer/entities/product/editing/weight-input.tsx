import type { InputNumberProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { fromGrams, toGrams, weightUnitOf } from '@shared/catalogue/weights';
import { useShop } from '@renderer/entities/shop/shop-api';
import { DecimalInput } from '@renderer/ui/forms/number-inputs';

interface WeightInputProps extends Pick<
  InputNumberProps,
  'id' | 'placeholder' | 'autoFocus' | 'aria-label'
> {
  /** Zero if it is not known. */
  grams: number;
  onChange: (grams: number) => void;
}

/** A weight in the unit of the shop's country. */
export function WeightInput({ grams, onChange, ...props }: WeightInputProps): ReactNode {
  const unit = weightUnitOf(useShop().country);
  // Whole grams cannot hold every weight in pounds, and must not rewrite what is being typed.
  const [typed, setTyped] = useState<number | null>(null);
  const isTyped = toGrams(typed ?? 0, unit) === grams;
  return (
    <DecimalInput
      {...props}
      decimals={3}
      max={Math.floor(fromGrams(LIMITS.grams, unit))}
      suffix={unit}
      value={isTyped ? typed : fromGrams(grams, unit) || null}
      onChange={(value) => {
        const amount = value === null ? null : Number(value);
        setTyped(amount);
        onChange(toGrams(amount ?? 0, unit));
      }}
    />
  );
}
