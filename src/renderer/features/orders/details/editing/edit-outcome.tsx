import type { UseQueryResult } from '@tanstack/react-query';
import { Alert, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { EditAnswer } from '@shared/api/selling/edits';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { PriceRows } from '@renderer/entities/order/views/price-summary';
import { Warnings } from '@renderer/ui/feedback/warnings';
import type { DraftProps } from './edit-draft';
import styles from './editing.module.css';

interface EditOutcomeProps extends DraftProps {
  preview: Pick<UseQueryResult<EditAnswer>, 'data' | 'error'>;
}

/** What saving would do to the order, its money and the stock. */
export function EditOutcome({ order, draft, change, preview }: EditOutcomeProps): ReactNode {
  const { data, error } = preview;
  const today = data?.shippingToday ?? null;
  return (
    <section className={styles.outcome} aria-label={t('What will change')}>
      <h3>{t('What will change')}</h3>
      <div className="stack" role="status">
        {data && data.changes.length > 0 && <Changes answer={data} />}
        {!error && !data?.changes.length && <p className="muted">{t('Nothing yet')}</p>}
      </div>
      {error && <Alert type="error" showIcon title={error.message} />}
      {(today !== null || draft.repriceShipping) && (
        <Checkbox
          checked={draft.repriceShipping}
          onChange={({ target }) => change(() => ({ repriceShipping: target.checked }))}
        >
          {today === null
            ? t('Work out shipping again')
            : t('Work out shipping again ({amount})', {
                amount: formatMoney(today, order.currency),
              })}
        </Checkbox>
      )}
      <Warnings warnings={data?.warnings ?? []} />
    </section>
  );
}

function Changes({ answer }: { answer: EditAnswer }): ReactNode {
  const { order, changes, stock } = answer;
  const label = order.balance < 0 ? t('To pay back') : t('Left to pay');
  return (
    <>
      <ul className={styles.changes}>
        {changes.map((change, index) => (
          <li key={index}>{change}</li>
        ))}
      </ul>
      {stock.length > 0 && (
        <div>
          <div className="muted small">{t('Available stock')}</div>
          <ul className={styles.changes}>
            {stock.map(({ _id, name, before, after }) => (
              <li key={_id}>
                {t('{name}: {before, number} → {after, number}', { name, before, after })}
              </li>
            ))}
          </ul>
        </div>
      )}
      <PriceRows
        rows={[
          [t('Difference'), formatMoney(answer.difference, order.currency)],
          [label, formatMoney(Math.abs(order.balance), order.currency)],
        ]}
      />
    </>
  );
}
