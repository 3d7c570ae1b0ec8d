import { Checkbox, Input } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { WeightInput } from '@renderer/entities/product/editing/weight-input';
import { useShop } from '@renderer/entities/shop/shop-api';
import { DayPicker } from '@renderer/ui/forms/day-picker';
import { CountInput, MoneyInput, PercentInput } from '@renderer/ui/forms/number-inputs';
import type { VariantFields } from '../draft/family-draft';
import { BarcodeInput } from './barcode-input';
import { PictureChoice } from './picture-choice';

interface VariantInputProps {
  name: keyof VariantFields;
  variant: VariantFields & { key?: string };
  onChange: (fields: Partial<VariantFields>) => void;
  /** The pictures to choose from. */
  gallery?: string[];
  id?: string;
  autoFocus?: boolean;
  'aria-label'?: string;
  /** A checkbox's label. */
  children?: ReactNode;
}

/** The control for one field of a variant, wherever it is shown. */
export function VariantInput(props: VariantInputProps): ReactNode {
  const { name, variant, onChange, gallery = [], children, ...common } = props;
  const shop = useShop();
  const setNumber = (value: string | number | null): void =>
    onChange({ [name]: value === null ? null : Number(value) });

  switch (name) {
    case 'price':
      return (
        <MoneyInput
          {...common}
          currency={shop.currency}
          value={variant.price}
          onChange={setNumber}
        />
      );
    case 'taxRate':
      return (
        <PercentInput
          {...common}
          placeholder={formatNumber(shop.taxRate)}
          value={variant.taxRate}
          onChange={setNumber}
        />
      );
    case 'countInStock':
    case 'lowStockThreshold':
      return (
        <CountInput
          {...common}
          min={0}
          max={LIMITS.stock}
          disabled={!variant.isCounted}
          value={variant.isCounted ? variant[name] : null}
          onChange={setNumber}
        />
      );
    case 'sku':
      return (
        <Input
          {...common}
          data-holds-code
          maxLength={LIMITS.nameLength}
          value={variant.sku}
          onChange={({ target }) => onChange({ sku: target.value })}
        />
      );
    case 'barcode':
      return (
        <BarcodeInput
          {...common}
          data-holds-code
          maxLength={LIMITS.nameLength}
          productId={variant.key}
          value={variant.barcode}
          onChange={({ target }) => onChange({ barcode: target.value })}
        />
      );
    case 'weight':
      return (
        <WeightInput
          {...common}
          grams={variant.weight}
          onChange={(weight) => onChange({ weight })}
        />
      );
    case 'expectedOn':
      return (
        <DayPicker
          id={common.id}
          label={t('Expected on')}
          isOptional
          isWide
          day={variant.expectedOn ?? ''}
          onChange={(day) => onChange({ expectedOn: day || null })}
        />
      );
    case 'allowsBackorder':
    case 'isCounted':
    case 'isPublished':
      return (
        <Checkbox
          {...common}
          checked={variant[name]}
          onChange={({ target }) => onChange({ [name]: target.checked })}
        >
          {children}
        </Checkbox>
      );
    case 'image':
      return (
        <PictureChoice
          {...common}
          gallery={gallery}
          value={variant.image}
          onChange={(image) => onChange({ image })}
        />
      );
  }
}
