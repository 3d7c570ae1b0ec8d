import { FileTextOutlined } from '@ant-design/icons';
import { Alert, Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { BulkInvoiceAnswer } from '@shared/api/sales/invoices';
import { formatList } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useSaveInvoices } from '@renderer/entities/invoice/pdf/use-save-invoices';
import { Money } from '@renderer/entities/shop/money';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useCommands } from '@renderer/lib/commands/commands';
import { rich } from '@renderer/lib/language/rich';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { PlanDialog } from '@renderer/ui/dialogs/plan-dialog';
import { SkippedList, WillBeSkipped } from '@renderer/ui/dialogs/skipped-list';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { useBulkPreview, useIssueMany } from './invoices-api';
import { MissingDetails } from './missing-details';

/** For the desk's selection, in a shop that uses invoices. */
export function IssueManyButton({ ids }: { ids: string[] }): ReactNode {
  const [chosen, setChosen] = useState<string[] | null>(null);
  const { usesInvoices } = useShop();
  const label = t('Issue invoices');
  const run = (): void => setChosen(ids);
  useCommands('issue-invoices', [
    { label, hint: t('{count, number} selected', { count: ids.length }), run },
  ]);
  return (
    <>
      {usesInvoices && (
        <Button icon={<FileTextOutlined aria-hidden />} onClick={run}>
          {label}
        </Button>
      )}
      {chosen && <IssueManyDialog ids={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}

function IssueManyDialog({ ids, onClose }: { ids: string[]; onClose: () => void }): ReactNode {
  const { query, shown } = useBulkPreview(ids);
  const issuing = useIssueMany();
  const planned = shown?.plan.done ?? [];
  const count = planned.length;
  if (issuing.data) return <Issued answer={issuing.data} onClose={onClose} />;

  const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;
  return (
    <PlanDialog
      title={t('Issue invoices')}
      confirmation={
        count > 0 ? t('Issue {count, plural, one {# invoice} other {# invoices}}', { count }) : null
      }
      isQuick={false}
      isWorking={issuing.isPending}
      onConfirm={() => issuing.mutate({ ...shown?.request, ids: planned })}
      onClose={onClose}
    >
      <QueryView query={query}>
        {({ totalPrice, missing, withoutAddress, skipped }) => (
          <>
            {count === 0 ? (
              <p>{t('There is nothing to do.')}</p>
            ) : (
              <>
                <MissingDetails missing={missing} />
                <WithoutAddress numbers={withoutAddress} />
                <p>
                  {rich(
                    '<b>{count, plural, one {# order} other {# orders}}</b>, for a total of <b>{total}</b>.',
                    { count, total: <Money amount={totalPrice} />, b },
                  )}{' '}
                  {t('Once it is issued, an invoice cannot be changed.')}
                </p>
              </>
            )}
            <WillBeSkipped noun="order" skipped={skipped} />
          </>
        )}
      </QueryView>
    </PlanDialog>
  );
}

const MOST_NAMED = 10;

function WithoutAddress({ numbers }: { numbers: number[] }): ReactNode {
  if (numbers.length === 0) return null;
  const named = numbers.slice(0, MOST_NAMED).map((number) => `#${number}`);
  return (
    <Alert
      type="warning"
      showIcon
      title={t(
        '{count, plural, one {# invoice} other {# invoices}} will have no address of the buyer: {orders}',
        {
          count: numbers.length,
          orders: formatList(numbers.length > MOST_NAMED ? [...named, '…'] : named, 'plain'),
        },
      )}
    />
  );
}

function Issued({
  answer,
  onClose,
}: {
  answer: BulkInvoiceAnswer;
  onClose: () => void;
}): ReactNode {
  const { message, invoiceIds, skipped } = answer;
  const footer = (
    <>
      {invoiceIds.length > 0 && <SaveButton ids={invoiceIds} />}
      <Button type="primary" onClick={onClose}>
        {t('Done')}
      </Button>
    </>
  );
  return (
    <Dialog title={message} footer={footer} onCancel={onClose}>
      <div className="stack">
        {invoiceIds.length > 0 && <p>{t('Each is on its order, and in the list of invoices.')}</p>}
        {skipped.length > 0 && (
          <>
            <p>
              {t('Skipped {count, plural, one {# order} other {# orders}}:', {
                count: skipped.length,
              })}
            </p>
            <SkippedList noun="order" skipped={skipped} />
          </>
        )}
      </div>
    </Dialog>
  );
}

/** More than one file holds are offered in parts. */
function SaveButton({ ids }: { ids: string[] }): ReactNode {
  const saving = useSaveInvoices();
  const size = LIMITS.invoiceFiles;
  const button = { loading: saving.isPending, children: t('Save the PDFs') };
  if (ids.length <= size) return <Button {...button} onClick={() => saving.mutate(ids)} />;

  const items = Array.from({ length: Math.ceil(ids.length / size) }, (_, place) => {
    const part = ids.slice(place * size, (place + 1) * size);
    const [first, last] = [place * size + 1, place * size + part.length];
    const label = t('PDFs {first, number} to {last, number}', { first, last });
    return { key: place, label, onClick: () => saving.mutate(part) };
  });
  return (
    <Dropdown menu={{ items }} trigger={['click']} autoFocus>
      <Button {...button} aria-haspopup="menu" />
    </Dropdown>
  );
}
