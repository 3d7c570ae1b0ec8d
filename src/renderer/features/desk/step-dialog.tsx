import { Alert, Button } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { COUNTER_TENDERS, type BulkAction } from '@shared/order-terms';
import type { BulkAnswer } from '@shared/schemas/desk';
import type { CounterPayment } from '@shared/schemas/payments';
import { useStep } from '@renderer/api/order-steps';
import { Dialog } from '@renderer/components/dialog';
import { Money } from '@renderer/components/money';
import { countOf } from '@renderer/components/product-text';
import { QueryView } from '@renderer/components/query-view';
import { SkippedOrders } from '@renderer/components/skipped-orders';
import { TenderChoice } from '@renderer/components/tender-choice';
import { useStepPlan } from './desk-api';
import { STEP_NAMES } from './step-names';

interface StepDialogProps {
  action: BulkAction;
  ids: string[];
  onDone: () => void;
  onClose: () => void;
}

/** Says what a step will do and skip, and does it once that is confirmed. */
export function StepDialog({ action, ids, onDone, onClose }: StepDialogProps): ReactNode {
  const { button, confirm, isDestructive } = STEP_NAMES[action];
  const [method, setMethod] = useState<CounterPayment['method']>('cash');
  const plan = useStepPlan({ action, ids });
  const step = useStep();
  const planned = plan.data?.done ?? [];

  // Enter confirms what can be taken back, once there is something to read.
  const confirmButton = useRef<HTMLButtonElement>(null);
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    if (isShown && plan.data && !isDestructive) confirmButton.current?.focus();
  }, [isShown, plan.data, isDestructive]);

  const footer = (
    <>
      <Button disabled={step.isPending} onClick={onClose}>
        Go back
      </Button>
      <Button
        ref={confirmButton}
        type="primary"
        danger={isDestructive}
        disabled={planned.length === 0}
        loading={step.isPending}
        onClick={() => step.mutate({ action, ids: planned, method }, { onSuccess: onDone })}
      >
        {planned.length > 0 ? confirm(countOf(planned.length, 'order')) : button}
      </Button>
    </>
  );
  return (
    <Dialog
      afterOpenChange={setShown}
      title={button}
      footer={footer}
      onCancel={step.isPending ? undefined : onClose}
    >
      <div className="stack">
        <QueryView query={plan}>{(answer) => <Plan action={action} plan={answer} />}</QueryView>
        {action === 'pay' && planned.length > 0 && (
          <TenderChoice
            label="Paid by"
            tenders={COUNTER_TENDERS}
            value={method}
            onChange={setMethod}
          />
        )}
      </div>
    </Dialog>
  );
}

function Plan({ action, plan }: { action: BulkAction; plan: BulkAnswer }): ReactNode {
  const { done, skipped, unpaid, totalPrice, refundPrice } = plan;
  const paidCount = done.length - unpaid.length;
  return (
    <>
      {done.length === 0 ? (
        <p>There is nothing to do.</p>
      ) : (
        <p>
          <strong>{countOf(done.length, 'order')}</strong>, for a total of{' '}
          <strong>
            <Money amount={totalPrice} />
          </strong>
          .
        </p>
      )}
      {STEP_NAMES[action].handsOver && unpaid.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={`Not paid: ${countOf(unpaid.length, 'order')}. You can take the payment later.`}
        />
      )}
      {action === 'cancel' && paidCount > 0 && (
        <Alert
          type="warning"
          showIcon
          title={
            <>
              This refunds <Money amount={refundPrice} /> on {countOf(paidCount, 'paid order')},
              each in the way it was paid. That cannot be undone.
            </>
          }
        />
      )}
      {skipped.length > 0 && (
        <>
          <h3>{countOf(skipped.length, 'order')} will be skipped</h3>
          <SkippedOrders skipped={skipped} />
        </>
      )}
    </>
  );
}
