import { Select } from 'antd';
import type { ReactNode } from 'react';
import type { ZoneTax } from '@shared/api/delivery/zones';
import { formatPercent } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { PercentInput } from '@renderer/ui/forms/number-inputs';
import styles from '../delivery.module.css';
import { useGoodsFacts } from '../setup-api';
import { wordTax } from '@renderer/entities/delivery/word-zone';

type TaxKind = NonNullable<ZoneTax>['kind'] | 'unset';

/** The form gives it its props. */
export function ZoneTaxField(props: {
  id?: string;
  value?: ZoneTax;
  onChange?: (tax: ZoneTax) => void;
}): ReactNode {
  const { id, value = null, onChange } = props;
  const shop = useShop();
  const inUse = useGoodsFacts().data?.taxRates ?? [shop.taxRate];
  const rates = value?.kind === 'own' ? value.rates : [];
  const homeRates = [...new Set([...inUse, ...rates.map(({ home }) => home)])];
  const options: { value: TaxKind; label: string }[] = [
    { value: 'unset', label: wordTax(null) },
    { value: 'home', label: wordTax({ kind: 'home' }) },
    { value: 'export', label: wordTax({ kind: 'export' }) },
    { value: 'own', label: t('Its own rates') },
  ];

  function choose(kind: TaxKind): void {
    if (kind === 'unset') onChange?.(null);
    else onChange?.(kind === 'own' ? { kind, rates } : { kind });
  }

  function setRate(home: number, own: unknown): void {
    const others = rates.filter((rate) => rate.home !== home);
    const next = typeof own === 'number' ? [...others, { home, own }] : others;
    onChange?.({ kind: 'own', rates: next.sort((a, b) => b.home - a.home) });
  }

  return (
    <div className={styles.entries}>
      <Select
        id={id}
        virtual={false}
        options={options}
        value={value?.kind ?? 'unset'}
        onChange={choose}
      />
      {value?.kind === 'own' && (
        <div className={styles.entry}>
          {homeRates.map((home) => (
            <label key={home}>
              {t('In place of {rate}', { rate: formatPercent(home) })}
              <PercentInput
                placeholder={t('The same')}
                value={rates.find((rate) => rate.home === home)?.own ?? null}
                onChange={(own) => setRate(home, own)}
              />
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
