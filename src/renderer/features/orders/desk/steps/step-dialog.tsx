import { Alert, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { COUNTER_TENDERS } from '@shared/api/sales/order-terms';
import type { BulkAnswer } from '@shared/api/selling/desk';
import { say, t } from '@shared/words/say';
import { likelyTender } from '@renderer/entities/order/payment/payment-names';
import { TenderChoice } from '@renderer/entities/order/payment/tender-choice';
import { useStep } from '@renderer/entities/order/steps/order-steps';
import { Money } from '@renderer/entities/shop/money';
import { rich } from '@renderer/lib/language/rich';
import { PlanDialog } from '@renderer/ui/dialogs/plan-dialog';
import { WillBeSkipped } from '@renderer/ui/dialogs/skipped-list';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Warnings } from '@renderer/ui/feedback/warnings';
import { useStepPlan } from '../desk-api';
import type { StepOffer } from './offer-steps';
import { OUT_FOR_DELIVERY } from './step-names';
import type { Picked } from './use-picked';

interface StepDialogProps {
  step: StepOffer;
  picked: Picked;
  onDone: () => void;
  onClose: () => void;
}

/** Says what a step will do and skip, and does it once that is confirmed. */
export function StepDialog({ step, picked, onDone, onClose }: StepDialogProps): ReactNode {
  const { action, ids, name } = step;
  const { button, confirm, isDestructive } = name;
  const [method, setMethod] = useState(likelyTender(picked.ticked));
  const [reason, setReason] = useState('');
  const { query, shown } = useStepPlan({ action, ids });
  const taking = useStep();
  const planned = shown?.plan.done ?? [];
  function run(): void {
    if (planned.length === 0 || taking.isPending) return;
    taking.mutate(
      { ...shown?.request, action, ids: planned, method, reason },
      { onSuccess: onDone },
    );
  }

  return (
    <PlanDialog
      title={say(button)}
      confirmation={planned.length > 0 ? confirm(planned.length) : null}
      cancelText={action === 'cancel' ? t('Keep orders') : undefined}
      isDestructive={isDestructive}
      isQuick={!isDestructive && action !== 'hold'}
      isWorking={taking.isPending}
      onConfirm={run}
      onClose={onClose}
    >
      {action === 'hold' && (
        <Input
          autoFocus
          aria-label={t('Reason, which only staff see')}
          placeholder={t('Reason, which only staff see')}
          maxLength={LIMITS.nameLength}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
          onPressEnter={run}
        />
      )}
      <QueryView query={query}>
        {(answer) => <Plan step={step} plan={answer} local={picked.local} />}
      </QueryView>
      {action === 'pay' && planned.length > 0 && (
        <TenderChoice
          label={t('Paid by')}
          tenders={COUNTER_TENDERS}
          value={method}
          onChange={setMethod}
        />
      )}
    </PlanDialog>
  );
}

interface PlanProps {
  step: StepOffer;
  plan: BulkAnswer;
  /** The selected orders that go by van. */
  local: string[];
}

function Plan({ step: { action, name }, plan, local }: PlanProps): ReactNode {
  const { done, skipped, unpaid, refunded, waiting, totalPrice, refundPrice, warnings } = plan;
  const hasDeposits = action === 'pay' && plan.balance < totalPrice;
  const count = done.length;
  const isSending = action === 'ship' || action === 'ship_available';
  const vanOrders = new Set(isSending && name !== OUT_FOR_DELIVERY ? local : []);
  const byVan = done.filter((id) => vanOrders.has(id)).length;
  const total = <Money amount={hasDeposits ? plan.balance : totalPrice} />;
  const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;
  return (
    <>
      {count === 0 ? (
        <p>{t('There is nothing to do.')}</p>
      ) : (
        <p>
          {hasDeposits
            ? rich(
                '<b>{count, plural, one {# order} other {# orders}}</b>, for a total of <b>{total}</b> that is left to pay.',
                { count, total, b },
              )
            : rich(
                '<b>{count, plural, one {# order} other {# orders}}</b>, for a total of <b>{total}</b>.',
                { count, total, b },
              )}
        </p>
      )}
      {name.handsOver && unpaid.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={t(
            'Not paid: {count, plural, one {# order} other {# orders}}. You can take the payment later.',
            { count: unpaid.length },
          )}
        />
      )}
      {byVan > 0 && (
        <Alert
          type="warning"
          showIcon
          title={t(
            '{count, plural, one {# order goes by van. It is} other {# orders go by van. They are}} marked out for delivery.',
            { count: byVan },
          )}
        />
      )}
      {refunded.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={
            <>
              {rich(
                'This refunds {amount} on {count, plural, one {# paid order} other {# paid orders}}, each in the way it was paid. That cannot be undone.',
                { amount: <Money amount={refundPrice} />, count: refunded.length },
              )}{' '}
              {waiting.length > 0 &&
                t('An order paid by PayPal is cancelled once PayPal confirms.')}
            </>
          }
        />
      )}
      <Warnings warnings={warnings} />
      <WillBeSkipped noun="order" skipped={skipped} />
    </>
  );
}
