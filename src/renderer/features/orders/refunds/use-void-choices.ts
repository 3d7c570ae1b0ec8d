import type { Order } from '@shared/api/sales/orders';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { paymentsOf, tendersOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { useVoidPayment } from '@renderer/entities/order/money-back/refunds-api';
import { TENDER_NAMES } from '@renderer/entities/order/payment/payment-names';
import { useUser } from '@renderer/lib/identity/session';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';

interface VoidChoices {
  choices: { label: string; run: () => void }[];
  isVoiding: boolean;
}

/** A refund may rest on any payment before it, and PayPal's can only be refunded. */
function voidablePayments(order: Order): Order['payments'] {
  const { paymentStatus, refunds, isChanged } = order;
  const isSettling =
    paymentStatus === 'pending' || refunds.some(({ status }) => status === 'pending');
  if (isSettling || order.cancellation) return [];
  if (!isChanged && tendersOf(order).includes('paypal')) return [];
  const paidBack = refunds.findLast(({ status, amount }) => status === 'completed' && amount > 0);
  return paymentsOf(order).filter(
    ({ _id, method }) => method !== 'paypal' && _id > (paidBack?._id ?? ''),
  );
}

/** One choice for each of the order's payments that this user may void. */
export function useVoidChoices(order: Order): VoidChoices {
  const isAdmin = useUser()?.isAdmin;
  const confirm = useConfirm();
  const voidPayment = useVoidPayment();
  const money = (amount: number): string => formatMoney(amount, order.currency);
  const voidable = isAdmin ? voidablePayments(order) : [];
  const payments = [...groupBy(voidable, ({ paymentId }) => paymentId).values()];

  const unpaidAgain =
    order.channel === 'counter'
      ? t('The sale becomes unpaid, and can then be paid again or cancelled.')
      : t('The order becomes unpaid again.');

  const choices = payments.map((parts, index) => {
    const amount = sumOf(parts, 'amount');
    const isOnly = parts.length === paymentsOf(order).length;
    const tenders = parts.map(({ method }) => say(TENDER_NAMES[method])).join(' + ');
    const outcome = isOnly
      ? unpaidAgain
      : t('{amount} is then left to pay.', { amount: money(Math.max(order.balance + amount, 0)) });
    const payment = isOnly ? money(amount) : `${money(amount)} (${tenders})`;
    return {
      label: isOnly
        ? t('Void payment')
        : t('Void payment {number}: {amount}', { number: index + 1, amount: money(amount) }),
      run: () =>
        confirm({
          title: t('Void the payment of {payment}?', { payment }),
          content: t(
            'For a payment that was recorded by mistake. {outcome} To give money back, refund it instead.',
            { outcome },
          ),
          okText: t('Void payment'),
          isDestructive: true,
          onConfirm: () => voidPayment.mutate({ order, paymentId: parts[0]._id }),
        }),
    };
  });
  return { choices, isVoiding: voidPayment.isPending };
}
