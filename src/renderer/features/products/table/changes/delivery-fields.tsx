import { Checkbox, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import type { ProductChange } from '@shared/api/catalogue/product-bulk';
import { t } from '@shared/words/say';
import { WeightInput } from '@renderer/entities/product/editing/weight-input';
import { DayPicker } from '@renderer/ui/forms/day-picker';
import type { ChangeFieldsProps } from './change-fields';

export function WeightFields({ onChange }: ChangeFieldsProps): ReactNode {
  const [grams, setGrams] = useState(0);
  function choose(weight: number): void {
    setGrams(weight);
    onChange(weight > 0 ? { action: 'setWeight', weight } : null);
  }
  return <WeightInput autoFocus aria-label={t('Weight')} grams={grams} onChange={choose} />;
}

interface BackorderChoice {
  allowsBackorder: boolean | null;
  day: string;
  clearsDay: boolean;
}

function toChange({ allowsBackorder, day, clearsDay }: BackorderChoice): ProductChange | null {
  if (allowsBackorder === null) return null;
  if (!allowsBackorder) return { action: 'setBackorders', allowsBackorder };
  return {
    action: 'setBackorders',
    allowsBackorder,
    expectedOn: day || (clearsDay ? null : undefined),
  };
}

export function BackorderFields({ onChange }: ChangeFieldsProps): ReactNode {
  const [choice, setChoice] = useState<BackorderChoice>({
    allowsBackorder: null,
    day: '',
    clearsDay: false,
  });
  function choose(part: Partial<BackorderChoice>): void {
    setChoice({ ...choice, ...part });
    onChange(toChange({ ...choice, ...part }));
  }
  return (
    <div className="cluster">
      <Radio.Group
        aria-label={t('Backorders')}
        optionType="button"
        options={[
          { value: true, label: t('Allow|backorders') },
          { value: false, label: t('Stop|backorders') },
        ]}
        value={choice.allowsBackorder}
        onChange={({ target }) => choose({ allowsBackorder: target.value === true })}
      />
      {choice.allowsBackorder && (
        <>
          <DayPicker
            label={t('Expected on')}
            isOptional
            day={choice.day}
            onChange={(day) => choose({ day })}
          />
          <Checkbox
            disabled={choice.day !== ''}
            checked={choice.clearsDay}
            onChange={({ target }) => choose({ clearsDay: target.checked })}
          >
            {t('Remove the dates that they have')}
          </Checkbox>
        </>
      )}
    </div>
  );
}
