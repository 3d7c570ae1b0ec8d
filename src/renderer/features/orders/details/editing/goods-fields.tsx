import { DeleteOutlined, UndoOutlined } from '@ant-design/icons';
import { Button, Select } from 'antd';
import type { ReactNode } from 'react';
import type { Variant } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';
import type { OrderItem } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { ProductPicker } from '@renderer/entities/product/picking/product-picker';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { CountInput } from '@renderer/ui/forms/number-inputs';
import { withProduct, type DraftProps, type LineChoice } from './edit-draft';
import { useVariantsOf } from './editing-api';
import styles from './editing.module.css';

export function GoodsFields(props: DraftProps & { onCustom: () => void }): ReactNode {
  const { order, draft, change, onCustom } = props;
  const setAdded = (key: string, quantity: number): void =>
    change(({ added }) => ({
      added: added.map((one) => (one.key === key ? { ...one, quantity } : one)),
    }));

  return (
    <section aria-label={t('Items')}>
      <ProductPicker
        label={t('Add a product')}
        autoFocus
        onPick={(product, quantity) =>
          change(({ added }) => ({ added: withProduct(added, product, quantity) }))
        }
      />
      <ul className={styles.lines}>
        {order.orderItems.map((item) => (
          <OrderedLine key={item.lineId} item={item} {...props} />
        ))}
        {draft.added.map(({ key, label, quantity }) => (
          <li key={key}>
            <div>
              <bdi>{label}</bdi>{' '}
              <StatusBadge tone="success">{t('New|line of an order')}</StatusBadge>
            </div>
            <Units
              label={label}
              value={quantity}
              min={0}
              onChange={(units) => setAdded(key, units)}
            />
            <Button
              type="text"
              icon={<DeleteOutlined aria-hidden />}
              aria-label={t('Remove {name}', { name: label })}
              onClick={() =>
                change(({ added }) => ({ added: added.filter((one) => one.key !== key) }))
              }
            />
          </li>
        ))}
      </ul>
      <Button size="small" onClick={onCustom}>
        {t('Add a custom line')}
      </Button>
    </section>
  );
}

function OrderedLine({ item, order, draft, change }: DraftProps & { item: OrderItem }): ReactNode {
  const { label, details } = wordLine(item);
  const { lineId, quantityToShip } = item;
  const choice = draft.lines[lineId] ?? { quantity: item.quantity };
  const choose = (fields: Partial<LineChoice>): void =>
    change(({ lines }) => ({ lines: { ...lines, [lineId]: { ...choice, ...fields } } }));
  const least = item.quantity - quantityToShip;
  const isRemoved = quantityToShip > 0 && choice.quantity === least;
  const hasVariants = item.options.length > 0 && quantityToShip > 0;

  return (
    <li data-removed={choice.quantity === 0}>
      <div>
        <bdi className={styles.name}>{item.name}</bdi>
        <div className="muted small">
          {[
            !hasVariants && details,
            formatMoney(item.price, order.currency),
            least > 0 && t('{count, number} can no longer change', { count: least }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </div>
        {hasVariants && (
          <VariantSelect
            item={item}
            value={choice.variantId ?? item._id}
            onChange={(variantId) => choose({ variantId })}
          />
        )}
      </div>
      <Units
        label={label}
        value={choice.quantity}
        min={least}
        onChange={(quantity) => choose({ quantity })}
      />
      {quantityToShip > 0 && (
        <Button
          type="text"
          icon={isRemoved ? <UndoOutlined aria-hidden /> : <DeleteOutlined aria-hidden />}
          aria-label={
            isRemoved ? t('Keep {name}', { name: label }) : t('Remove {name}', { name: label })
          }
          onClick={() => choose({ quantity: isRemoved ? item.quantity : least })}
        />
      )}
    </li>
  );
}

interface UnitsProps {
  label: string;
  value: number;
  min: number;
  onChange: (quantity: number) => void;
}

function Units({ label, value, min, onChange }: UnitsProps): ReactNode {
  return (
    <CountInput
      aria-label={t('Quantity of {name}', { name: label })}
      value={value}
      min={min}
      max={LIMITS.quantity}
      onFocus={({ target }) => target.select()}
      onChange={(quantity) => quantity !== null && onChange(Number(quantity))}
    />
  );
}

interface VariantSelectProps {
  item: OrderItem;
  value: string;
  onChange: (variantId: string) => void;
}

function VariantSelect({ item, value, onChange }: VariantSelectProps): ReactNode {
  const variants = useVariantsOf(item._id).data ?? [];
  const isListed = variants.some(({ _id }) => _id === item._id);
  const nameOf = ({ options }: Pick<Variant, 'options'>): string =>
    wordLine({ ...item, options }).details;
  const options = [
    ...(isListed ? [] : [{ value: item._id, label: nameOf(item) }]),
    ...variants.map((variant) => ({
      value: variant._id,
      label: nameOf(variant),
      disabled: variant._id !== item._id && variant.countInStock === 0 && !variant.allowsBackorder,
    })),
  ];
  return (
    <Select
      className={styles.variant}
      size="small"
      aria-label={t('Variant of {name}', { name: wordLine(item).label })}
      showSearch={{ optionFilterProp: 'label' }}
      {...{ options, value, onChange }}
    />
  );
}
