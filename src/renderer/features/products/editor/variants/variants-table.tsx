import { DeleteOutlined } from '@ant-design/icons';
import { Button, Table, type TableColumnType } from 'antd';
import { useState, type ReactNode } from 'react';
import { choiceOf } from '@shared/catalogue/product-options';
import { sumOver } from '@shared/lists/sums';
import { t } from '@shared/words/say';
import { keepVariants } from '../draft/edit-options';
import styles from '../editor.module.css';
import { setOn, type VariantDraft, type VariantFields } from '../draft/family-draft';
import type { ChangeDraft } from '../draft/use-family-editor';
import { VariantInput } from './variant-input';

const PAGE_SIZE = 25;

interface VariantsTableProps {
  variants: VariantDraft[];
  gallery: string[];
  change: ChangeDraft;
}

function useOnceTrue(isTrue: boolean): boolean {
  const [wasTrue, setWasTrue] = useState(isTrue);
  if (isTrue && !wasTrue) setWasTrue(true);
  return wasTrue || isTrue;
}

export function VariantsTable({ variants, gallery, change }: VariantsTableProps): ReactNode {
  const input = (
    name: keyof VariantFields,
    title: string,
    width: number,
  ): TableColumnType<VariantDraft> => ({
    key: name,
    title,
    width,
    shouldCellUpdate: (now, before) => now !== before || name === 'image',
    render: (_, variant) => (
      <VariantInput
        {...{ name, variant, gallery }}
        aria-label={t('{field} of {name}', { field: title, name: choiceOf(variant.options) })}
        onChange={(fields) => change(setOn(({ key }) => key === variant.key, fields))}
      />
    ),
  });
  const remove = ({ key }: VariantDraft): void =>
    change((now) =>
      keepVariants(
        now,
        now.variants.filter((other) => other.key !== key),
      ),
    );

  // A café has no use for these. Once shown they stay, so none vanishes as it is emptied.
  const showsWeight = useOnceTrue(variants.some(({ weight }) => weight > 0));
  const showsBackorders = useOnceTrue(variants.some(({ allowsBackorder }) => allowsBackorder));

  const columns: TableColumnType<VariantDraft>[] = [
    {
      key: 'options',
      title: t('Variant'),
      rowScope: 'row',
      fixed: 'start',
      width: 108,
      render: (_, { options }) => choiceOf(options),
    },
    input('image', t('Picture'), 84),
    input('price', t('Price'), 120),
    input('countInStock', t('Stock'), 84),
    input('sku', t('SKU'), 152),
    input('barcode', t('Barcode'), 164),
    input('taxRate', t('Tax rate'), 96),
    { ...input('weight', t('Weight'), 112), hidden: !showsWeight },
    {
      ...input('allowsBackorder', t('Backorders'), 148),
      align: 'center',
      hidden: !showsBackorders,
    },
    { ...input('isPublished', t('Published'), 108), align: 'center' },
    {
      key: 'remove',
      title: <span className="visually-hidden">{t('Remove')}</span>,
      width: 48,
      render: (_, variant) => (
        <Button
          type="text"
          title={t('Remove')}
          aria-label={t('Remove variant {name}', { name: choiceOf(variant.options) })}
          icon={<DeleteOutlined aria-hidden />}
          disabled={variants.length === 1}
          onClick={() => remove(variant)}
        />
      ),
    },
  ];
  return (
    <Table<VariantDraft>
      className={styles.variants}
      size="small"
      columns={columns}
      dataSource={variants}
      scroll={{ x: sumOver(columns, ({ width, hidden }) => (hidden ? 0 : Number(width))) }}
      pagination={{ pageSize: PAGE_SIZE, hideOnSinglePage: true, showSizeChanger: false }}
    />
  );
}
