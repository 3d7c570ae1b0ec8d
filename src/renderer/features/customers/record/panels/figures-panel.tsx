import type { ReactNode } from 'react';
import type { Customer } from '@shared/api/people/customers';
import { formatMoney, formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { Panel } from '@renderer/ui/layout/panel';
import styles from './panels.module.css';

export function FiguresPanel({ customer }: { customer: Customer }): ReactNode {
  const { orderCount, totalSpent, balance } = customer;
  const { currency } = useShop();
  const figures: [string, string][] = [
    [t('Orders'), formatNumber(orderCount)],
    [t('Total spent'), formatMoney(totalSpent, currency)],
    [balance < 0 ? t('The shop owes') : t('Owes'), formatMoney(Math.abs(balance), currency)],
  ];
  return (
    <Panel>
      <dl className={styles.figures}>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
