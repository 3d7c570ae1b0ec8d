import type { Order } from '@shared/api/sales/orders';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { paymentsOf, tendersOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { TENDER_NAMES } from '@renderer/entities/order/payment/payment-names';
import { useUser } from '@renderer/lib/identity/session';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { useVoidPayment } from '@renderer/entities/order/money-back/refunds-api';

interface VoidChoices {
  choices: { label: string; run: () => void }[];
  isVoiding: boolean;
}

const canBeVoided = (order: Order): boolean =>
  ['paid', 'partly_paid'].includes(order.paymentStatus) && !tendersOf(order).includes('paypal');

/** One choice for each of the order's payments that this user may void. */
export function useVoidChoices(order: Order): VoidChoices {
  const isAdmin = useUser()?.isAdmin;
  const confirm = useConfirm();
  const voidPayment = useVoidPayment();
  const money = (amount: number): string => formatMoney(amount, order.currency);
  const voidable = isAdmin && canBeVoided(order) ? paymentsOf(order) : [];
  const payments = [...groupBy(voidable, ({ paymentId }) => paymentId).values()];

  const unpaidAgain =
    order.channel === 'counter'
      ? t('The sale becomes unpaid, and can then be paid again or cancelled.')
      : t('The order becomes unpaid again.');

  const choices = payments.map((parts, index) => {
    const amount = sumOf(parts, 'amount');
    const isOnly = payments.length === 1;
    const tenders = parts.map(({ method }) => say(TENDER_NAMES[method])).join(' + ');
    const outcome = isOnly
      ? unpaidAgain
      : t('{amount} is then left to pay.', { amount: money(order.balance + amount) });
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
