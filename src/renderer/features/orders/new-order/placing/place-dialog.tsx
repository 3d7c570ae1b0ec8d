import { Alert, Checkbox, Form, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import type { DeskPricing } from '@shared/api/desk-orders/desk-orders';
import { COUNTER_TENDERS, type CounterTender } from '@shared/api/sales/order-terms';
import { nameMethod, wordSlot } from '@shared/orders/word-delivery';
import { formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { CashReceivedField } from '@renderer/entities/order/payment/cash-received-field';
import { useCustomer } from '@renderer/entities/customer/customers-api';
import { namePayOnDelivery } from '@renderer/entities/order/payment/payment-names';
import { TenderChoice } from '@renderer/entities/order/payment/tender-choice';
import { useShop } from '@renderer/entities/shop/shop-api';
import { causeOfNoAnswer, hasCode, leavesDoubt } from '@renderer/lib/http/request-error';
import { toast } from '@renderer/lib/state/toast';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';
import type { Draft } from '../draft';
import { chosenOffer, chosenSlot } from '../pricing';
import { DueDayField, usualDueDay } from './terms';
import type { Ending, PlaceOrder } from './use-place-order';

type Way = 'now' | 'deposit' | 'link' | 'later' | 'account';

interface Amounts {
  deposit?: number | null;
  tendered?: number | null;
}

interface PlaceDialogProps {
  draft: Draft;
  priced: DeskPricing;
  place: PlaceOrder;
  onClose: () => void;
}

/** The first is the likeliest. It records no money, unless the goods leave at once. */
function waysFor(
  draft: Draft,
  priced: DeskPricing,
  canPayFromAfar: boolean,
): { value: Way; label: string }[] {
  const now = { value: 'now', label: t('Take payment') } as const;
  const account = { value: 'account', label: t('Leave on account') } as const;
  if (draft.handOver === 'at_once') return [now, account];
  const offer = chosenOffer(priced);
  const later = { value: 'later', label: say(namePayOnDelivery(offer?.kind ?? 'pickup')) } as const;
  const link = { value: 'link', label: t('Send a pay link') } as const;
  const unpaid = [
    ...((offer?.allowsPayOnDelivery ?? true) ? [later] : []),
    ...(canPayFromAfar ? [link] : []),
  ];
  return [
    ...(unpaid.length > 0 ? unpaid : [{ value: 'later', label: t('Wait for payment') } as const]),
    now,
    { value: 'deposit', label: t('Take a deposit') },
    account,
  ];
}

export function PlaceDialog({ draft, priced, place, onClose }: PlaceDialogProps): ReactNode {
  const shop = useShop();
  const customer = useCustomer(draft.customerId).data;
  const { totalPrice: total, currency } = priced;
  const money = (amount: number): string => formatMoney(amount, currency);
  const ways = waysFor(draft, priced, shop.acceptsPayPal || shop.bankDetails !== '');
  const [way, setWay] = useState<Way | undefined>(total > 0 ? ways[0]?.value : undefined);
  const [method, setMethod] = useState<CounterTender>('cash');
  const [dueOn, setDueOn] = useState(() => usualDueDay(shop));
  const canMail = shop.sendsMail && !!customer?.email;
  const [isMailed, setMailed] = useState(true);
  const [form] = Form.useForm<Amounts>();
  const deposit = Form.useWatch('deposit', form) ?? 0;
  const tendered = Form.useWatch('tendered', form) ?? 0;
  const taken = way === 'deposit' ? deposit : total;
  const slot = chosenSlot(draft, priced);

  function endingOf(typed: Amounts): Ending {
    if (way === 'account') return { paymentMethod: 'Account', dueOn };
    if (way === 'link')
      return {
        paymentMethod: shop.acceptsPayPal ? 'PayPal' : 'Transfer',
        link: canMail && isMailed ? 'mail' : 'show',
      };
    if (way !== 'now' && way !== 'deposit') return { paymentMethod: 'Counter' };
    const payment = { method, amount: taken, tendered: typed.tendered ?? undefined };
    return {
      paymentMethod: way === 'now' && method === 'transfer' ? 'Transfer' : 'Counter',
      payment,
    };
  }

  /** These are mended in the form, and what this dialog shows is out of date. */
  function backToForm(error: Error): void {
    if (!hasCode(error, 'price_changed', 'out_of_stock', 'slot_unavailable', 'edit_conflict'))
      return;
    toast.failure(error);
    onClose();
  }

  const delivery = priced.method
    ? nameMethod(priced.method)
    : draft.handOver === 'at_once'
      ? t('Taken at once')
      : t('Collected later');
  return (
    <FormDialog<Amounts>
      title={t('Order for {total}', { total: money(total) })}
      width={480}
      okText={t('Place the order|as staff')}
      confirmLoading={place.isPending}
      afterOpenChange={() =>
        document.querySelector<HTMLElement>('[name=desk-ending]:checked')?.focus()
      }
      onCancel={onClose}
      formProps={{
        name: 'desk-placing',
        form,
        onFinish: (typed) => place.mutate({ ...endingOf(typed), priced }, { onError: backToForm }),
      }}
    >
      <div className="stack">
        <p className="muted" dir="auto">
          {[customer?.name, delivery, slot && wordSlot(slot, shop.timeZone)]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {way ? (
          <Radio.Group
            name="desk-ending"
            vertical
            aria-label={t('Payment')}
            value={way}
            onChange={({ target }) => setWay(target.value as Way)}
          >
            {ways.map(({ value, label }, index) => (
              <Radio key={value} value={value} autoFocus={index === 0}>
                {label}
              </Radio>
            ))}
          </Radio.Group>
        ) : (
          <p>{t('Nothing to pay')}</p>
        )}
        {way === 'link' && canMail && (
          <Checkbox checked={isMailed} onChange={({ target }) => setMailed(target.checked)}>
            {t('E-mail it to {email}', { email: customer.email })}
          </Checkbox>
        )}
        {way === 'link' && !(canMail && isMailed) && (
          <p className="muted">{t('You get the link next, to copy and pass on.')}</p>
        )}
        {way === 'account' && <DueDayField day={dueOn} onChange={setDueOn} />}
        {(way === 'now' || way === 'deposit') && (
          <>
            <TenderChoice
              label={t('Paid by')}
              tenders={COUNTER_TENDERS}
              value={method}
              onChange={setMethod}
            />
            <div className="field-row">
              {way === 'deposit' && (
                <Form.Item
                  name="deposit"
                  label={t('Deposit')}
                  extra={
                    deposit > 0 &&
                    deposit < total &&
                    t('Leaves {amount} to pay.', { amount: money(total - deposit) })
                  }
                  rules={[
                    {
                      required: true,
                      type: 'number',
                      min: Number.MIN_VALUE,
                      message: t('Please enter more than nothing'),
                    },
                    {
                      type: 'number',
                      max: total,
                      message: t('Only {amount} is left to pay', { amount: money(total) }),
                    },
                  ]}
                >
                  <MoneyInput currency={currency} />
                </Form.Item>
              )}
              {method === 'cash' && (
                <CashReceivedField
                  due={taken}
                  tendered={tendered}
                  currency={currency}
                  dependsOn="deposit"
                />
              )}
            </div>
          </>
        )}
        {place.error && <Alert type="error" showIcon title={describeFailure(place.error)} />}
      </div>
    </FormDialog>
  );
}

const describeFailure = (error: Error): string =>
  leavesDoubt(error)
    ? t('{cause} The order may have been placed. Try again: it is never placed twice.', {
        cause: causeOfNoAnswer(error),
      })
    : error.message;
