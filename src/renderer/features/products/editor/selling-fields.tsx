import { Alert, Collapse, Form, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import type { StockFigures } from '@shared/api/catalogue/stock';
import { choiceOf } from '@shared/catalogue/product-options';
import { t } from '@shared/words/say';
import { Field } from '@renderer/entities/product/editing/field';
import { useShop } from '@renderer/entities/shop/shop-api';
import { describeFigures, describeHeld } from '@renderer/entities/stock/describe-figures';
import { useStockFigures } from '@renderer/entities/stock/stock-api';
import { Panel } from '@renderer/ui/layout/panel';
import styles from './editor.module.css';
import { setOn, type FamilyDraft, type VariantFields } from './draft/family-draft';
import type { ChangeDraft } from './draft/use-family-editor';
import { VariantInput } from './variants/variant-input';

interface SellingFieldsProps {
  draft: FamilyDraft;
  change: ChangeDraft;
  shownKey: string;
  onShow: (key: string) => void;
}

function stockNote(figures: StockFigures): string | undefined {
  if (figures.held === 0) return undefined;
  return figures.backordered > 0
    ? t('Enter what has come in. It goes to the waiting orders first ({figures}).', {
        figures: describeFigures(figures),
      })
    : t('Enter what is left to sell ({figures}).', { figures: describeHeld(figures) });
}

const backorderNote = ({ allowsBackorder }: VariantFields, owed: number): string =>
  owed > 0 && !allowsBackorder
    ? t('No new backorders are taken. Earlier orders go on waiting for their {owed, number}.', {
        owed,
      })
    : t('The web shop goes on selling when none are left. The counter and kiosks do not.');

/** Every field of one variant, or of a product that has no others. */
export function SellingFields({ draft, change, shownKey, onShow }: SellingFieldsProps): ReactNode {
  const { variants } = draft;
  const { sellsOn } = useShop();
  const variant = variants.find(({ key }) => key === shownKey) ?? variants[0];
  const [fetched] = useStockFigures(variant ? [variant.key] : []);
  const [isOpen, setOpen] = useState(variants.some((one) => one.weight > 0 || one.allowsBackorder));
  if (!variant) return null;

  const figures = fetched?._id === variant.key ? fetched : undefined;
  const owed = figures?.backordered ?? 0;
  const heldNote = variant.isCounted && figures ? stockNote(figures) : undefined;
  const onChange = (fields: Partial<VariantFields>): void =>
    change(setOn(({ key }) => key === variant.key, fields));
  const field = (name: keyof VariantFields, label: string, extra?: string): ReactNode => (
    <Field label={label} extra={extra}>
      {(id) => <VariantInput {...{ id, name, variant, onChange }} />}
    </Field>
  );
  const checkbox = (name: keyof VariantFields, label: string, extra: string): ReactNode => (
    <Form.Item extra={extra}>
      <VariantInput {...{ name, variant, onChange }}>{label}</VariantInput>
    </Form.Item>
  );
  const chooser = variants.length > 1 && (
    <Select<string>
      className={styles.chooser}
      aria-label={t('Variant')}
      prefix={<span className="muted">{t('Variant')}</span>}
      showSearch={{ optionFilterProp: 'label' }}
      options={variants.map(({ key, options }) => ({ value: key, label: choiceOf(options) }))}
      value={variant.key}
      onChange={onShow}
    />
  );
  const more = (
    <>
      <div className="field-row">
        {field('weight', t('Weight'), t('Of one unit, for shipping rates and labels.'))}
      </div>
      {variant.isCounted && (
        <div className="field-row">
          {checkbox('allowsBackorder', t('Allow backorders'), backorderNote(variant, owed))}
          {(variant.allowsBackorder || owed > 0) &&
            field('expectedOn', t('Expected on'), t('Shoppers see this date until it has passed.'))}
        </div>
      )}
    </>
  );

  return (
    <Panel title={t('Selling')} extra={chooser}>
      <div className="fields" key={variant.key}>
        <div className="field-row">
          {field('price', t('Price'))}
          {field('taxRate', t('Tax rate'), t("Left empty, it is the shop's."))}
        </div>
        <div className="field-row">
          {field('countInStock', t('Count In Stock'), heldNote)}
          {field('lowStockThreshold', t('Low stock at'), t("Left empty, it is the shop's."))}
        </div>
        <div className="field-row">
          {field('sku', t('SKU'))}
          {field('barcode', t('Barcode'))}
        </div>
        <div className="field-row">
          {checkbox('isPublished', t('Published'), t('A product without a price stays a draft.'))}
          {checkbox(
            'isCounted',
            t('Keep track of stock'),
            t('Turn this off for what never runs out, such as a coffee or a download.'),
          )}{' '}
        </div>
        {owed > 0 && !variant.isCounted && (
          <Form.Item>
            <Alert
              type="warning"
              showIcon
              title={t(
                'Orders are waiting for {owed, number} of these. If you stop keeping track of stock, they stop waiting and are to be packed.',
                { owed },
              )}
            />
          </Form.Item>
        )}
        {(sellsOn.web || owed > 0) && (
          <Collapse
            ghost
            className={styles.more}
            activeKey={isOpen ? 'more' : []}
            onChange={() => setOpen(!isOpen)}
            items={[{ key: 'more', label: t('Weight and backorders'), children: more }]}
          />
        )}
      </div>
    </Panel>
  );
}
