import { DeleteOutlined } from '@ant-design/icons';
import { Button, Form, Radio, type FormRule } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Rate } from '@shared/api/delivery/methods';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { WeightInput } from '@renderer/entities/product/editing/weight-input';
import { useShop } from '@renderer/entities/shop/shop-api';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';
import styles from '../delivery.module.css';

/** Its price is missing while it is being typed. */
type DraftRate = Omit<Rate, 'price'> & { price: number | null };

type Basis = 'flat' | 'weight' | 'value';

const BLANK_RATE: DraftRate = { upToGrams: null, upToValue: null, price: null };

const numberOrNull = (typed: unknown): number | null => (typeof typed === 'number' ? typed : null);

export function RatesField(): ReactNode {
  const hasPrices: FormRule = {
    validator: (_, rates: DraftRate[]) =>
      rates.some(({ price }) => price === null)
        ? Promise.reject(new Error(t('Please enter a price, or 0')))
        : Promise.resolve(),
  };
  return (
    <Form.Item name="rates" rules={[hasPrices]} validateTrigger={[]}>
      <Rates />
    </Form.Item>
  );
}

/** The form gives it its props. */
function Rates(props: {
  id?: string;
  value?: DraftRate[];
  onChange?: (rates: DraftRate[]) => void;
}): ReactNode {
  const { id, value = [], onChange } = props;
  const { currency } = useShop();
  const rates = value.length > 0 ? value : [{ ...BLANK_RATE, price: 0 }];
  const hasWeights = rates.some(({ upToGrams }) => upToGrams !== null);
  const hasValues = rates.some(({ upToValue }) => upToValue !== null);
  const basisOfRates = hasWeights ? 'weight' : hasValues ? 'value' : null;
  const [chosen, setChosen] = useState<Basis>(basisOfRates ?? 'flat');
  const basis = basisOfRates ?? chosen;
  const bases: { value: Basis; label: string }[] = [
    { value: 'flat', label: t('One price') },
    { value: 'weight', label: t('By weight') },
    { value: 'value', label: t('By order value') },
  ];

  function choose(next: Basis): void {
    setChosen(next);
    const kept = next === 'flat' ? rates.slice(0, 1) : rates;
    onChange?.(kept.map(({ price }) => ({ ...BLANK_RATE, price })));
  }

  const change = (index: number, changes: Partial<DraftRate>): void =>
    onChange?.(rates.map((rate, at) => (at === index ? { ...rate, ...changes } : rate)));

  return (
    <div id={id} className={styles.entries}>
      <Radio.Group
        aria-label={t('How it is priced')}
        options={bases}
        value={basis}
        onChange={({ target }) => choose(target.value as Basis)}
      />
      {rates.map((rate, index) => (
        <div key={index} className={styles.entry}>
          {basis === 'weight' && (
            <label>
              {t('Up to a weight of')}
              <WeightInput
                placeholder={t('No limit')}
                grams={rate.upToGrams ?? 0}
                onChange={(grams) => change(index, { upToGrams: grams || null })}
              />
            </label>
          )}
          {(basis === 'value' || hasValues) && (
            <label>
              {t('Up to an order value of')}
              <MoneyInput
                currency={currency}
                placeholder={t('No limit')}
                value={rate.upToValue}
                onChange={(amount) => change(index, { upToValue: numberOrNull(amount) })}
              />
            </label>
          )}
          <label>
            {t('Price')}
            <MoneyInput
              currency={currency}
              value={rate.price}
              onChange={(price) => change(index, { price: numberOrNull(price) })}
            />
          </label>
          {rates.length > 1 && (
            <Button
              icon={<DeleteOutlined aria-hidden />}
              aria-label={t('Remove rate {number}', { number: index + 1 })}
              onClick={() => onChange?.(rates.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      {basis !== 'flat' && (
        <div className="cluster">
          <Button
            size="small"
            disabled={rates.length >= LIMITS.deliveryRates}
            onClick={() => onChange?.([...rates, BLANK_RATE])}
          >
            {t('Add a rate')}
          </Button>
          <span className="muted small">
            {t('A cart that fits no rate is not offered this method.')}
          </span>
        </div>
      )}
    </div>
  );
}
