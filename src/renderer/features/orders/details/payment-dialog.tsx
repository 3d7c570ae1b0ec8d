import { Alert, Button, Form, type FormRule } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import {
  COUNTER_TENDERS,
  PAYABLE_STATUSES,
  type CounterTender,
} from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { toMajor } from '@shared/money/money';
import { depositOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { CashReceivedField } from '@renderer/entities/order/payment/cash-received-field';
import { PaymentLines } from '@renderer/entities/order/payment/order-money';
import { likelyTender } from '@renderer/entities/order/payment/payment-names';
import { TenderChoice } from '@renderer/entities/order/payment/tender-choice';
import { rich } from '@renderer/lib/language/rich';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { requiredNumber } from '@renderer/ui/forms/form-rules';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';
import { useTakePayment } from './details-api';

interface Amounts {
  amount: number | null;
  tendered: number | null;
}

/** The order is followed live, so this is known before the money changes hands. */
function obstacleOf({ paymentStatus, fulfilmentStatus }: Order): string | null {
  if (fulfilmentStatus === 'cancelled') return t('This order has been cancelled. Take no money.');
  if (paymentStatus === 'pending') return t('A PayPal payment is under way. Take no money.');
  if (PAYABLE_STATUSES.includes(paymentStatus)) return null;
  return t('This order has been paid. Take no more money.');
}

/** Records the balance, or less as a deposit. */
export function PaymentDialog(props: { order: Order; onClose: () => void }): ReactNode {
  const { order, onClose } = props;
  const { currency } = order;
  const money = (amount: number): string => formatMoney(amount, currency);
  // Held until a change is acknowledged, so that a deposit is not recorded by two people.
  const [balance, setBalance] = useState(order.balance);
  const [method, setMethod] = useState<CounterTender>(likelyTender([order]));
  const [form] = Form.useForm<Amounts>();
  const amount = Form.useWatch('amount', form) ?? balance;
  const tendered = Form.useWatch('tendered', form) ?? 0;
  const takePayment = useTakePayment({ ...order, balance });
  const isOwnChange = takePayment.isPending || takePayment.isSuccess;
  const obstacle = isOwnChange ? null : obstacleOf(order);
  const hasMoved = !isOwnChange && !obstacle && order.balance !== balance;

  function acknowledge(): void {
    // An amount that was typed is money in hand, and stays.
    if (amount === balance) form.setFieldValue('amount', order.balance);
    setBalance(order.balance);
  }

  function record(typed: Amounts): void {
    const payment = {
      method,
      amount: typed.amount ?? undefined,
      tendered: typed.tendered ?? undefined,
    };
    takePayment.mutate(payment, { onSuccess: onClose });
  }

  const amountRules: FormRule[] = [
    requiredNumber(t('Please enter an amount')),
    { type: 'number', min: Number.MIN_VALUE, message: t('Please enter more than nothing') },
    {
      type: 'number',
      max: balance,
      message: t('Only {amount} is left to pay', { amount: money(balance) }),
    },
  ];
  return (
    <FormDialog<Amounts>
      title={t('Take payment for order #{number}', { number: order.number })}
      width={480}
      okText={t('Record payment')}
      confirmLoading={takePayment.isPending}
      onCancel={onClose}
      formProps={{ name: 'payment', form, initialValues: { amount: balance }, onFinish: record }}
    >
      <div className="stack">
        {obstacle && <Alert type="warning" showIcon title={obstacle} />}
        {hasMoved && (
          <Alert
            type="warning"
            showIcon
            title={t("This order's payments have changed since you opened this")}
            description={
              <div className="stack">
                <p>
                  {t('{amount} is paid so far. Check that yours is not part of that.', {
                    amount: money(depositOf(order)),
                  })}
                </p>
                <div>
                  <PaymentLines order={order} />
                </div>
                <Button onClick={acknowledge}>
                  {t('Go on with {amount} to pay', { amount: money(order.balance) })}
                </Button>
              </div>
            }
          />
        )}
        {!obstacle && !hasMoved && (
          <p>
            {rich('Record it once you have received {amount}.', {
              amount: <strong>{money(amount)}</strong>,
            })}
          </p>
        )}
        <TenderChoice
          label={t('Paid by')}
          tenders={COUNTER_TENDERS}
          value={method}
          onChange={setMethod}
        />
        <div className="field-row">
          <Form.Item
            name="amount"
            label={t('Amount')}
            extra={
              !hasMoved &&
              amount > 0 &&
              amount < balance &&
              t('Leaves {amount} to pay.', { amount: money(balance - amount) })
            }
            rules={amountRules}
          >
            <MoneyInput currency={currency} max={toMajor(LIMITS.orderTotal, currency)} />
          </Form.Item>
          {method === 'cash' && (
            <CashReceivedField
              due={amount}
              tendered={tendered}
              currency={currency}
              dependsOn="amount"
            />
          )}
        </div>
      </div>
    </FormDialog>
  );
}
