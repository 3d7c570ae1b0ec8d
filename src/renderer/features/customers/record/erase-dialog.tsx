import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Customer, ErasurePlan } from '@shared/api/people/customers';
import { t } from '@shared/words/say';
import { usePreview } from '@renderer/entities/edit/use-preview';
import { refreshTopics } from '@renderer/lib/live/refresh-topics';
import { toast } from '@renderer/lib/state/toast';
import { PlanDialog } from '@renderer/ui/dialogs/plan-dialog';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Warnings } from '@renderer/ui/feedback/warnings';
import { useDuplicates } from './panels/panels-api';
import { sendErasure } from './record-api';

export function EraseDialog(props: { customer: Customer; onClose: () => void }): ReactNode {
  const { customer, onClose } = props;
  const navigate = useNavigate();
  const { query, shown, renew } = usePreview({}, () => sendErasure(customer._id, { dryRun: true }));
  const erasing = useMutation({
    mutationFn: (request: { seen?: string }) => sendErasure(customer._id, request),
    async onSuccess() {
      toast.success(t('Customer erased'));
      await navigate('/admin/customers', { replace: true });
      await refreshTopics(['customers', 'orders']);
    },
    onError(error) {
      toast.failure(error);
      renew();
    },
  });
  return (
    <PlanDialog
      title={t('Erase {name}', { name: customer.name })}
      confirmation={shown?.plan.obstacles.length === 0 ? t('Erase for good') : null}
      disabledText={t('Erase for good')}
      isDestructive
      isQuick={false}
      isWorking={erasing.isPending}
      onConfirm={() => shown && erasing.mutate(shown.request)}
      onClose={onClose}
    >
      <QueryView query={query}>
        {(plan) =>
          plan.obstacles.length > 0 ? (
            <>
              <p>{t('They cannot be erased yet. Settle this first:')}</p>
              <Warnings warnings={plan.obstacles} />
            </>
          ) : (
            <>
              <Consequences plan={plan} />
              <OtherRecords customer={customer} />
            </>
          )
        }
      </QueryView>
    </PlanDialog>
  );
}

/** A person who has ordered both as a guest and by account has two records. */
function OtherRecords({ customer }: { customer: Customer }): ReactNode {
  const { data: duplicates = [] } = useDuplicates(customer._id);
  const count = duplicates.filter(({ alike }) => alike.some((what) => what !== 'name')).length;
  if (count === 0) return null;
  const warning = t(
    '{count, plural, one {Another record has} other {# other records have}} the same e-mail address or phone, and will not be erased. If it is the same person, merge first.',
    { count },
  );
  return <Warnings warnings={[warning]} />;
}

function Consequences({ plan }: { plan: ErasurePlan }): ReactNode {
  const { orders, invoices, reviews, hasAccount } = plan;
  const sentences = [
    t('Their name, contact details, addresses and notes are deleted. This cannot be undone.'),
    hasAccount && t('Their account is deleted.'),
    reviews > 0 &&
      t('{reviews, plural, one {Their review is} other {Their # reviews are}} deleted.', {
        reviews,
      }),
    orders > 0 &&
      t(
        '{orders, plural, one {Their order stays} other {Their # orders stay}} in the books, with no name, address or notes. If you still need an invoice, issue it first.',
        { orders },
      ),
    invoices > 0 &&
      t(
        '{invoices, plural, one {# invoice or credit note keeps} other {# invoices and credit notes keep}} their name and address, since issued documents never change.',
        { invoices },
      ),
    t(
      'Earlier backups hold their data until those are replaced. A restore of this shop erases them again.',
    ),
  ];
  return sentences.map((sentence) => sentence && <p key={sentence}>{sentence}</p>);
}
