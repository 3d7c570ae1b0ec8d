import { useId, type ReactNode } from 'react';
import type { Variant } from '@shared/api/catalogue/products';
import { t } from '@shared/words/say';
import { optionGroups, type OptionChoice } from './option-choices';
import styles from './option-picker.module.css';

const hintFor = (availability: OptionChoice['availability']): string | undefined =>
  ({
    available: undefined,
    backorder: t('On backorder'),
    'sold-out': t('Sold out'),
    'not-made': t('Comes only with other options'),
  })[availability];

interface OptionPickerProps {
  variants: Variant[];
  selected: Variant;
  onSelect: (variant: Variant) => void;
}

export function OptionPicker({ variants, selected, onSelect }: OptionPickerProps): ReactNode {
  const id = useId();
  return optionGroups(variants, selected).map(({ name, selectedValue, choices }) => (
    <fieldset key={name} className={styles.group}>
      <legend>{name}</legend>
      {choices.map(({ value, variant, availability }) => (
        <label key={value} data-availability={availability} title={hintFor(availability)}>
          <input
            type="radio"
            name={id + name}
            aria-description={hintFor(availability)}
            checked={value === selectedValue}
            onChange={() => onSelect(variant)}
          />
          {value}
        </label>
      ))}
    </fieldset>
  ));
}
