import { Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { PAYABLE_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import { isOnAccount } from '@shared/orders/on-account';
import { addDays, isoDay } from '@shared/time/dates';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { customerOf } from '@renderer/entities/order/order-names';
import { orderPath } from '@renderer/entities/order/orders-api';
import type { OrderActions } from '@renderer/entities/order/steps/more-menu';
import { useOrderChange } from '@renderer/entities/order/steps/order-change';
import { useShop } from '@renderer/entities/shop/shop-api';
import { http } from '@renderer/lib/http/http';
import { hasCode } from '@renderer/lib/http/request-error';
import { DayPicker } from '@renderer/ui/forms/day-picker';
import { FormDialog } from '@renderer/ui/forms/form-dialog';

export const usualDueDay = ({ timeZone, paymentTermsDays }: ShopInfo): string =>
  addDays(isoDay(Date.now(), timeZone), paymentTermsDays);

export function DueDayField(props: { day: string; onChange: (day: string) => void }): ReactNode {
  return (
    <Form.Item
      label={t('Due date')}
      htmlFor="due-day"
      extra={t('An order on account is packed unpaid, and counts as sold.')}
    >
      <DayPicker id="due-day" label={t('Due date')} {...props} />
    </Form.Item>
  );
}

/** For an order that owes: letting it go on account, or moving its day. */
export function useTermsActions(order: Order): OrderActions {
  const [isOpen, setOpen] = useState(false);
  const label = isOnAccount(order) ? t('Change due date') : t('Leave on account');
  const isPossible =
    order.customerId !== null &&
    order.balance > 0 &&
    PAYABLE_STATUSES.includes(order.paymentStatus);
  return {
    choices: isPossible ? [{ label, run: () => setOpen(true) }] : [],
    dialog: isOpen && <TermsDialog title={label} order={order} onClose={() => setOpen(false)} />,
  };
}

function TermsDialog({
  title,
  order,
  onClose,
}: {
  title: string;
  order: Order;
  onClose: () => void;
}): ReactNode {
  const shop = useShop();
  const [loaded] = useState({ balance: order.balance, dueOn: order.dueOn });
  const [day, setDay] = useState(() => order.dueOn ?? usualDueDay(shop));
  const save = useOrderChange((dueOn: string) =>
    http.put(`${orderPath(order._id)}/terms`, { dueOn, loaded }),
  );
  function send(): void {
    save.mutate(day, {
      onSuccess: onClose,
      onError: (error) => hasCode(error, 'edit_conflict') && onClose(),
    });
  }
  return (
    <FormDialog
      title={title}
      width={440}
      okText={t('Save')}
      confirmLoading={save.isPending}
      onCancel={onClose}
      formProps={{ name: 'terms', onFinish: send }}
    >
      <div className="stack">
        <p>
          {t('{name} owes {amount} for order #{number}.', {
            name: customerOf(order),
            amount: formatMoney(loaded.balance, order.currency),
            number: order.number,
          })}
        </p>
        {order.isInvoiced && (
          <p className="muted">{t('An invoice that was issued keeps the day that it names.')}</p>
        )}
        <DueDayField day={day} onChange={setDay} />
      </div>
    </FormDialog>
  );
}
