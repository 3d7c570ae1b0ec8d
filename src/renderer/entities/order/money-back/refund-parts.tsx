import type { UseQueryResult } from '@tanstack/react-query';
import { Alert, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { COUNTER_TENDERS, TENDERS, type Tender } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { RefundQuote } from '@shared/api/sales/refunds';
import { hasDeposit, tendersOf } from '@shared/orders/paid-by';
import { priceRowsOf, type PriceRow } from '@shared/orders/price-rows';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { TenderChoice } from '@renderer/entities/order/payment/tender-choice';
import { PriceRows } from '@renderer/entities/order/views/price-summary';
import { HandBackAdvice } from './hand-back';
import { shippingIn } from './left-to-refund';
import type { QuotePreview } from './refunds-api';
import styles from './money-back.module.css';

/** The refund on screen, if it is within the user's limit. */
export const confirmable = ({ shown }: QuotePreview): QuotePreview['shown'] =>
  shown?.plan.obstacle ? null : shown;

interface FieldProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** With no value, the money goes back the way it came. */
export function MethodField({
  order,
  value,
  onChange,
}: FieldProps<Tender | undefined> & { order: Order }): ReactNode {
  const tenders = tendersOf(order);
  const [paidBy = 'cash'] = tenders;
  const isSplit = tenders.length > 1;
  return (
    <div className={styles.field}>
      <span aria-hidden>{t('Refund by')}</span>
      <TenderChoice
        label={t('Refund by')}
        tenders={tenders.includes('paypal') ? TENDERS : COUNTER_TENDERS}
        value={value ?? (isSplit ? null : paidBy)}
        onChange={onChange}
      >
        {isSplit && (
          <Radio name="tender" checked={!value} onChange={() => onChange(undefined)}>
            {t('As paid')}
          </Radio>
        )}
      </TenderChoice>
    </div>
  );
}

export function ReasonField({ value, onChange }: FieldProps<string>): ReactNode {
  return (
    <label className={styles.field}>
      {t('Reason')}
      <Input
        placeholder={t('Optional. The customer sees it.')}
        maxLength={LIMITS.nameLength}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

/** In the order's own rows, so that the two can be compared. */
function rowsOf(quote: RefundQuote | undefined, order: Order): PriceRow[] {
  const { amount = 0, overpaidAmount = 0, creditedAmount = 0 } = quote ?? {};
  if (hasDeposit(order)) return [[t('Deposit'), amount]];
  const overpaid: PriceRow[] = overpaidAmount > 0 ? [[t('Overpaid'), overpaidAmount]] : [];
  if (overpaidAmount > 0 && overpaidAmount === amount) return overpaid;

  const { itemsAmount = 0, discountAmount = 0, taxAmount = 0, shippingTaxAmount = 0 } = quote ?? {};
  const includedTax = order.pricesIncludeTax ? taxAmount - shippingTaxAmount : 0;
  const prices = {
    ...order,
    itemsPrice: itemsAmount + discountAmount + includedTax,
    discountPrice: discountAmount,
    shippingPrice: quote ? shippingIn(quote, order) : 0,
    taxPrice: taxAmount,
  };
  const isShipped = order.delivery.kind !== 'pickup' || order.shippingPrice > 0;
  const owed: PriceRow[] =
    creditedAmount > 0 ? [[t('Taken off the balance'), -creditedAmount]] : [];
  return [...priceRowsOf(prices, { isShipped }), ...overpaid, ...owed];
}

/** What a refund comes to, or why it cannot be made. */
export function Quote({
  quote: { data, error },
  order,
}: {
  quote: Pick<UseQueryResult<RefundQuote>, 'data' | 'error'>;
  order: Order;
}): ReactNode {
  const { currency } = order;
  const rows: PriceRow[] = [...rowsOf(data, order), [t('Refund'), data?.amount ?? 0]];
  const problem = error?.message ?? data?.obstacle;
  return (
    <>
      <div className={styles.quote} role="status">
        <PriceRows rows={rows.map(([label, sum]) => [label, formatMoney(sum, currency)])} />
      </div>
      {problem ? (
        <Alert type="error" showIcon title={problem} />
      ) : (
        data && <HandBackAdvice order={order} refund={data} />
      )}
    </>
  );
}
