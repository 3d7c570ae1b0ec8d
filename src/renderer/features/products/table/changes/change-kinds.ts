import type { ComponentType } from 'react';
import type { ProductChange } from '@shared/api/catalogue/product-bulk';
import { t } from '@shared/words/say';
import { CategoryFields, PriceFields, TaxFields, type ChangeFieldsProps } from './change-fields';
import { BackorderFields, WeightFields } from './delivery-fields';

/** One action of the selection's bar. It asks for its change in fields, or has a fixed one. */
export interface ChangeKind {
  label: string;
  /** The confirming button, given what it counts: "Publish 3 products". */
  confirmation: (things: string) => string;
  Fields?: ComponentType<ChangeFieldsProps>;
  fixed?: ProductChange;
  /** A store with no web shop is not offered it. */
  needsWeb?: boolean;
  isDestructive?: boolean;
}

export const deletion = (): ChangeKind => ({
  label: t('Delete'),
  confirmation: (things) => t('Delete {things}', { things }),
  fixed: { action: 'delete' },
  isDestructive: true,
});

/** The first has a button, and the others are in a menu. */
export const changeKinds = (): ChangeKind[] => [
  {
    label: t('Change price'),
    confirmation: (things) => t('Change {things}', { things }),
    Fields: PriceFields,
  },
  {
    label: t('Set category'),
    confirmation: (things) => t('Move {things}', { things }),
    Fields: CategoryFields,
  },
  {
    label: t('Set tax rate'),
    confirmation: (things) => t('Change {things}', { things }),
    Fields: TaxFields,
  },
  {
    label: t('Set weight'),
    confirmation: (things) => t('Change {things}', { things }),
    Fields: WeightFields,
    needsWeb: true,
  },
  {
    label: t('Backorders'),
    confirmation: (things) => t('Change {things}', { things }),
    Fields: BackorderFields,
    needsWeb: true,
  },
  {
    label: t('Publish'),
    confirmation: (things) => t('Publish {things}', { things }),
    fixed: { action: 'publish' },
  },
  {
    label: t('Unpublish'),
    confirmation: (things) => t('Unpublish {things}', { things }),
    fixed: { action: 'unpublish' },
  },
  deletion(),
];
