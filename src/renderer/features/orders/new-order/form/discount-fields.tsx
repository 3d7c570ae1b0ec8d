import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { DeskPricing } from '@shared/api/desk-orders/desk-orders';
import { LIMITS } from '@shared/api/rules/limits';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { MoneyInput, PercentInput } from '@renderer/ui/forms/number-inputs';
import type { DraftHandle } from '../draft';
import { Labelled, Obstacle } from './field';
import { FIELD_IDS } from './field-ids';
import styles from './form.module.css';

type Kind = 'none' | 'percent' | 'amount' | 'code';

export function DiscountFields({
  handle,
  priced,
}: {
  handle: DraftHandle;
  priced?: DeskPricing;
}): ReactNode {
  const { draft, change } = handle;
  const { discount, discountCode, reason } = draft;
  const { currency } = useShop();
  const kinds: { value: Kind; label: string }[] = [
    { value: 'none', label: t('No discount') },
    { value: 'percent', label: t('Percentage') },
    { value: 'amount', label: t('Amount') },
    { value: 'code', label: t('Discount code') },
  ];
  const choose = (kind: Kind): void =>
    change({
      discount: kind === 'percent' || kind === 'amount' ? { kind, value: 0 } : undefined,
      discountCode: kind === 'code' ? '' : undefined,
    });
  const valueField = discount && {
    'aria-label': t('Size of the discount'),
    value: discount.value || null,
    onChange: (value: unknown) => change({ discount: { ...discount, value: Number(value) } }),
  };

  return (
    <>
      <div id={FIELD_IDS.discount} className={styles.discount}>
        <Select<Kind>
          aria-label={t('Discount')}
          virtual={false}
          value={discount?.kind ?? (discountCode === undefined ? 'none' : 'code')}
          options={kinds}
          onChange={choose}
        />
        {discount?.kind === 'percent' && <PercentInput {...valueField} />}
        {discount?.kind === 'amount' && <MoneyInput currency={currency} {...valueField} />}
        {discountCode !== undefined && (
          <Input
            aria-label={t('Discount code')}
            autoComplete="off"
            maxLength={LIMITS.discountCodeLength}
            value={discountCode}
            onChange={({ target }) => change({ discountCode: target.value })}
          />
        )}
      </div>
      <Obstacle text={priced?.problems.discount} />
      {(!!discount || !!reason || !!priced?.takenOff) && (
        <Labelled id={FIELD_IDS.reason} label={t('Reason for the discount')}>
          <Input
            id={FIELD_IDS.reason}
            placeholder={t('Only staff see it')}
            maxLength={LIMITS.nameLength}
            value={reason}
            onChange={({ target }) => change({ reason: target.value })}
          />
          {priced && <span className="muted small">{describeUse(priced)}</span>}
        </Labelled>
      )}
    </>
  );
}

function describeUse({ takenOff, discountLimit, currency }: DeskPricing): string {
  const amount = formatMoney(takenOff, currency);
  return discountLimit === null
    ? t('{amount} is taken off in all.', { amount })
    : t('{amount} is taken off in all. Your limit is {limit}.', {
        amount,
        limit: formatMoney(discountLimit, currency),
      });
}
