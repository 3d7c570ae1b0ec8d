import { useMutation } from '@tanstack/react-query';
import { Alert, Checkbox } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import type { Customer, MergePlan, MergeRequest } from '@shared/api/people/customers';
import { t } from '@shared/words/say';
import { CustomerPicker } from '@renderer/entities/customer/customer-picker';
import { usePreview } from '@renderer/entities/edit/use-preview';
import { refreshTopics } from '@renderer/lib/live/refresh-topics';
import { toast } from '@renderer/lib/state/toast';
import { PlanDialog } from '@renderer/ui/dialogs/plan-dialog';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { CustomerFacts } from './panels/customer-facts';
import { sendMerge } from './record-api';

interface MergeDialogProps {
  /** The one who stays. */
  customer: Customer;
  suggested?: Customer;
  onClose: () => void;
}

export function MergeDialog({ customer, suggested, onClose }: MergeDialogProps): ReactNode {
  const [other, setOther] = useState(suggested ?? null);
  const [sharesWithAccount, setShares] = useState(false);
  const { query, shown, renew } = usePreview(
    other && { otherId: other._id, sharesWithAccount },
    (request) => sendMerge(customer._id, { ...request, dryRun: true }),
  );
  const merging = useMutation({
    mutationFn: (request: Partial<MergeRequest>) => sendMerge(customer._id, request),
    onSuccess() {
      toast.success(t('Customers merged'));
      onClose();
      void refreshTopics(['customers', 'orders']);
    },
    onError(error) {
      toast.failure(error);
      renew();
    },
  });
  const pickerId = useId();
  return (
    <PlanDialog
      title={t('Merge into {name}', { name: customer.name })}
      confirmation={shown && t('Merge for good')}
      disabledText={t('Merge for good')}
      isQuick={false}
      isWorking={merging.isPending}
      onConfirm={() => shown && merging.mutate(shown.request)}
      onClose={onClose}
    >
      <div>
        <label htmlFor={pickerId}>{t('The other customer')}</label>
        <CustomerPicker
          id={pickerId}
          value={other}
          autoFocus={!suggested}
          canAdd={false}
          exceptId={customer._id}
          onChange={(chosen) => {
            setOther(chosen);
            setShares(false);
          }}
        />
      </div>
      {other && (
        <QueryView query={query}>
          {(plan) => <Outcome plan={plan} isShared={sharesWithAccount} onShare={setShares} />}
        </QueryView>
      )}
    </PlanDialog>
  );
}

interface OutcomeProps {
  plan: MergePlan;
  isShared: boolean;
  onShare: (isShared: boolean) => void;
}

function Outcome({ plan, isShared, onShare }: OutcomeProps): ReactNode {
  const { customer, closedAccount, unseenOrders: orders, unseenAddresses: addresses } = plan;
  const { name, orderCount, account } = customer;
  return (
    <>
      <p>
        {t(
          '{name} will have {orderCount, plural, =0 {no orders} one {# order} other {# orders}} and these details:',
          { name, orderCount },
        )}
      </p>
      <CustomerFacts customer={customer} />
      {customer.isTaxExempt && <Alert type="warning" showIcon title={t('They will pay no tax.')} />}
      {closedAccount && (
        <Alert
          type="warning"
          showIcon
          title={t('The account {email} will be deleted.', { email: closedAccount })}
        />
      )}
      {account && orders + addresses > 0 && (
        <div>
          <Checkbox checked={isShared} onChange={({ target }) => onShare(target.checked)}>
            {t('Let the account {email} see the orders and addresses of both', {
              email: account.email,
            })}
          </Checkbox>
          <p className="muted small">
            {t(
              'Tick this only if you know whose account it is: anyone can sign up with any address. Without it, only the addresses of the account stay in the address book.',
            )}
          </p>
        </div>
      )}
    </>
  );
}
