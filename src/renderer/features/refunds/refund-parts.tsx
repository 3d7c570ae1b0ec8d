import type { UseQueryResult } from '@tanstack/react-query';
import { Alert, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import { formatMoney } from '@shared/money';
import { COUNTER_TENDERS, TENDERS, type Tender } from '@shared/order-terms';
import type { Order } from '@shared/schemas/orders';
import type { RefundQuote } from '@shared/schemas/refunds';
import { describeParts } from '@renderer/components/payment-names';
import { PriceRows } from '@renderer/components/price-summary';
import { TenderChoice } from '@renderer/components/tender-choice';
import styles from './refund-dialog.module.css';

/** The amount that may be confirmed: the present one, and within the user's limit. */
export function confirmable(quote: UseQueryResult<RefundQuote>): number | null {
  const isPresent = quote.isSuccess && !quote.isPlaceholderData;
  return isPresent && !quote.data.obstacle ? quote.data.amount : null;
}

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
  const last = order.payments.at(-1);
  const paidBy = last?.method ?? 'cash';
  const isSplit = last !== undefined && last.amount < order.totalPrice;
  return (
    <div className={styles.field}>
      <span aria-hidden>Refund by</span>
      <TenderChoice
        label="Refund by"
        tenders={paidBy === 'paypal' ? TENDERS : COUNTER_TENDERS}
        value={value ?? (isSplit ? null : paidBy)}
        onChange={onChange}
      >
        {isSplit && (
          <Radio name="tender" checked={!value} onChange={() => onChange(undefined)}>
            As paid, card first
          </Radio>
        )}
      </TenderChoice>
    </div>
  );
}

export function ReasonField({ value, onChange }: FieldProps<string>): ReactNode {
  return (
    <label className={styles.field}>
      Reason
      <Input
        placeholder="Optional. The customer sees it."
        maxLength={LIMITS.nameLength}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

/** What a refund comes to, or why it cannot be made. */
export function Quote({
  quote: { data, error },
  currency,
}: {
  quote: Pick<UseQueryResult<RefundQuote>, 'data' | 'error'>;
  currency: string;
}): ReactNode {
  const money = (amount = 0): string => formatMoney(amount, currency);
  const problem = error?.message ?? data?.obstacle;
  return (
    <>
      <div className={styles.quote} role="status">
        <PriceRows
          rows={[
            ['Items', money(data?.itemsAmount)],
            ['Shipping', money(data?.shippingAmount)],
            ['Tax', money(data?.taxAmount)],
            ['Refund', money(data?.amount)],
          ]}
        />
        {data && data.parts.length > 1 && <p>{describeParts(data.parts, currency)}</p>}
      </div>
      {problem && <Alert type="error" showIcon title={problem} />}
    </>
  );
}
