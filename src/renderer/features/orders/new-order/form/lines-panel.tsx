import { CloseOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { DeskLineFields } from '@shared/api/desk-orders/desk-orders';
import { LIMITS } from '@shared/api/rules/limits';
import { wordLine } from '@shared/catalogue/word-line';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { CustomLineFields } from '@renderer/entities/order/custom-line-fields';
import { ProductPicker } from '@renderer/entities/product/picking/product-picker';
import { Money } from '@renderer/entities/shop/money';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useShortcuts } from '@renderer/lib/commands/use-shortcuts';
import { randomId } from '@renderer/lib/state/random-id';
import { toast } from '@renderer/lib/state/toast';
import { isDialogOpen } from '@renderer/ui/dialogs/is-dialog-open';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { CountInput, MoneyInput } from '@renderer/ui/forms/number-inputs';
import { writeAmount } from '@renderer/ui/forms/write-number';
import { Panel } from '@renderer/ui/layout/panel';
import { withLine, withProduct, type DraftHandle, type DraftLine } from '../draft';
import type { Priced } from '../pricing';
import { Obstacle } from './field';
import { FIELD_IDS, goToField } from './field-ids';
import styles from './form.module.css';

export function LinesPanel({
  handle,
  priced,
}: {
  handle: DraftHandle;
  priced?: Priced;
}): ReactNode {
  const { draft, latest, change } = handle;
  const [isAddingCustom, setAddingCustom] = useState(false);
  const addCustom = (): void => setAddingCustom(true);
  useShortcuts({ f6: () => isDialogOpen() || addCustom() }, { isEverywhere: true });

  function setLines(lines: DraftLine[]): void {
    const most = LIMITS.orderLines;
    if (lines.length <= most) change({ lines });
    else toast.error(t('An order may have at most {most, number} lines', { most }));
  }

  return (
    <Panel title={t('Items')}>
      {draft.lines.length > 0 && (
        <ul className={styles.lines}>
          {draft.lines.map((line) => (
            <LineRow
              key={line.key}
              line={line}
              priced={priced?.lines[priced.keys.indexOf(line.key)]}
              onChange={(changes) => setLines(withLine(latest().lines, line, changes))}
              onRemove={() => {
                setLines(draft.lines.filter((other) => other !== line));
                goToField('product');
              }}
            />
          ))}
        </ul>
      )}
      <ProductPicker
        id={FIELD_IDS.product}
        label={t('Add a product: name, SKU or barcode')}

        onPick={(product, quantity) => setLines(withProduct(latest().lines, product, quantity))}
      />
      <div className="cluster">
        <Button icon={<PlusOutlined aria-hidden />} aria-keyshortcuts="F6" onClick={addCustom}>
          {t('Custom line')} <kbd aria-hidden>F6</kbd>
        </Button>
        <span className="muted small">{t('For three of a product, type 3* before it.')}</span>
      </div>
      {isAddingCustom && (
        <CustomLineDialog
          onAdd={(line) => setLines([...latest().lines, line])}
          onClose={() => setAddingCustom(false)}
        />
      )}
    </Panel>
  );
}

interface LineRowProps {
  line: DraftLine;
  priced: Priced['lines'][number] | undefined;
  onChange: (changes: Partial<DeskLineFields>) => void;
  onRemove: () => void;
}

function LineRow({ line: { shown, fields }, priced, onChange, onRemove }: LineRowProps): ReactNode {
  const { currency } = useShop();
  const { label: name, details } = wordLine(shown);
  const { listPrice = null, available = null, backordered = 0, problem = null } = priced ?? {};
  const facts = [
    details,
    shown.sku,
    available !== null && t('{count, number} available', { count: available }),
    listPrice !== null &&
      (fields.price ?? listPrice) !== listPrice &&
      t('List price {price}', { price: formatMoney(listPrice, currency) }),
  ];
  const backToPicker = (): void => goToField('product');
  return (
    <li>
      <div className={styles.name}>
        <bdi>{shown.name}</bdi>
        <span className="muted small">{facts.filter(Boolean).join(' · ')}</span>
        {backordered > 0 && (
          <span className={styles.wait}>
            {t('{count, number} on backorder', { count: backordered })}
          </span>
        )}
        <Obstacle text={problem} />
      </div>
      <CountInput
        aria-label={t('Quantity of {name}', { name })}
        min={1}
        max={LIMITS.quantity}
        value={fields.quantity}
        onChange={(quantity) => quantity && onChange({ quantity: Math.round(Number(quantity)) })}
        onPressEnter={backToPicker}
      />
      <MoneyInput
        className={styles.price}
        aria-label={t('Price of {name}', { name })}
        currency={currency}
        placeholder={listPrice === null ? '' : writeAmount(listPrice, currency)}
        value={fields.price}
        onChange={(price) => {
          // A custom line has no other price to fall back on.
          if (price || fields._id) onChange({ price: price === null ? undefined : Number(price) });
        }}
        onPressEnter={backToPicker}
      />
      <span className={styles.sum}>{priced && <Money amount={priced.total} />}</span>
      <Button
        type="text"
        size="small"
        aria-label={t('Remove {name}', { name })}
        icon={<CloseOutlined aria-hidden />}
        onClick={onRemove}
      />
    </li>
  );
}

interface CustomLine {
  name: string;
  price: number;
  taxRate?: number | null;
}

function CustomLineDialog(props: {
  onAdd: (line: DraftLine) => void;
  onClose: () => void;
}): ReactNode {
  const { currency } = useShop();
  function add(typed: CustomLine): void {
    const shown = { name: typed.name.trim(), options: [], sku: '' };
    props.onAdd({ key: randomId(), shown, fields: { ...typed, quantity: 1 } });
    props.onClose();
  }
  return (
    <FormDialog<CustomLine>
      title={t('Custom line')}
      width={440}
      okText={t('Add to order')}
      formProps={{ name: 'custom-line', autoComplete: 'off', onFinish: add }}
      onCancel={props.onClose}
    >
      <CustomLineFields
        currency={currency}
        hint={t('For work, or for goods that are not in the catalogue. No stock is taken.')}
      />
    </FormDialog>
  );
}
