import { Select } from 'antd';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { valueOf } from '@shared/catalogue/product-options';
import { t } from '@shared/words/say';
import { Field } from '@renderer/entities/product/editing/field';
import { useShop } from '@renderer/entities/shop/shop-api';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import {
  setOn,
  type VariantDraft,
  type VariantFields,
  type VariantsDraft,
} from '../draft/family-draft';
import { variantWords } from '../draft/field-words';
import type { ChangeDraft } from '../draft/use-family-editor';
import { VariantInput } from './variant-input';

const NAMES = [
  'price',
  'countInStock',
  'image',
  'taxRate',
  'lowStockThreshold',
  'isPublished',
  'isCounted',
  'weight',
  'allowsBackorder',
  'expectedOn',
] as const;

const BLANK: VariantFields = {
  price: null,
  countInStock: null,
  taxRate: null,
  lowStockThreshold: null,
  image: '',
  sku: '',
  barcode: '',
  isCounted: true,
  isPublished: true,
  weight: 0,
  allowsBackorder: true,
  expectedOn: null,
};

interface SetForAllProps {
  draft: VariantsDraft;
  gallery: string[];
  change: ChangeDraft;
  onClose: () => void;
}

/** Gives one value to every variant, or to all of one size or colour. */
export function SetForAll({ draft, gallery, change, onClose }: SetForAllProps): ReactNode {
  const words = variantWords(useShop());
  const [name, setName] = useState<(typeof NAMES)[number]>('price');
  const [typed, setTyped] = useState(BLANK);
  const [groupIndex, setGroupIndex] = useState(0);

  const groups = [
    { label: t('All variants'), has: () => true },
    ...draft.options.flatMap((option) =>
      option.values.map((value) => ({
        label: `${option.name}: ${value}`,
        has: ({ options }: VariantDraft) => valueOf(options, option.name) === value,
      })),
    ),
  ];
  const isMeant = (variant: VariantDraft): boolean =>
    Boolean(groups[groupIndex]?.has(variant)) && (name !== 'countInStock' || variant.isCounted);
  const count = draft.variants.filter(isMeant).length;
  const isEmpty = (name === 'price' || name === 'countInStock') && typed[name] === null;
  const isReady = count > 0 && !isEmpty && (name !== 'image' || typed.image !== '');

  function apply(): void {
    change(setOn(isMeant, { [name]: typed[name] }));
    onClose();
  }
  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || name === 'image' || name === 'expectedOn' || !isReady) return;
    // Or this same Enter would press the button that gets the focus back.
    event.preventDefault();
    apply();
  }

  return (
    <Dialog
      title={t('Set for all')}
      width={460}
      okText={t('Set for {count, plural, one {# variant} other {# variants}}', { count })}
      okButtonProps={{ disabled: !isReady }}
      onOk={apply}
      onCancel={onClose}
    >
      <div className="field-row">
        <Field label={t('Field')}>
          {(id) => (
            <Select
              id={id}
              virtual={false}
              options={NAMES.map((value) => ({ value, label: words[value].label }))}
              value={name}
              onChange={setName}
            />
          )}
        </Field>
        <Field label={t('For')}>
          {(id) => (
            <Select
              id={id}
              virtual={false}
              options={groups.map(({ label }, value) => ({ value, label }))}
              value={groupIndex}
              onChange={setGroupIndex}
            />
          )}
        </Field>
        <Field label={t('New value')}>
          {(id) => (
            <div onKeyDown={applyOnEnter}>
              <VariantInput
                key={name}
                autoFocus
                {...{ id, name }}
                variant={name === 'isCounted' ? typed : { ...typed, isCounted: true }}
                gallery={gallery}
                onChange={(fields) => setTyped({ ...typed, ...fields })}
              >
                {words[name].label}
              </VariantInput>
            </div>
          )}
        </Field>
      </div>
    </Dialog>
  );
}
