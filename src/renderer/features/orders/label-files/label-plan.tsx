import type { ReactNode } from 'react';
import type { LabelFile, SavedLayout } from '@shared/api/delivery/labels';
import { t } from '@shared/words/say';
import { MessageList } from '@renderer/ui/dialogs/skipped-list';
import { Warnings } from '@renderer/ui/feedback/warnings';
import styles from './label-files.module.css';

/** What a file will hold and leave out. */
export function LabelPlan({ plan, layout }: { plan: LabelFile; layout: SavedLayout }): ReactNode {
  const { skipped, problems, unweighed, warnings, firstRow } = plan;
  const toCheck = new Set(problems.map(({ id }) => id)).size;
  return (
    <>
      <Warnings warnings={warnings} />
      <NamedOrders
        title={t('{count, plural, one {# order is} other {# orders are}} left out', {
          count: skipped.length,
        })}
        orders={skipped}
      />
      <NamedOrders
        title={t(
          '{count, plural, one {# order in the file needs} other {# orders in the file need}} a look',
          { count: toCheck },
        )}
        orders={problems}
      />
      <NamedOrders
        title={t('{count, plural, one {# order has} other {# orders have}} goods with no weight', {
          count: unweighed.length,
        })}
        hint={t("Give these products a weight, or set the parcel's in the label tool.")}
        orders={unweighed}
      />
      {firstRow && (
        <details>
          <summary>{t("The file's first order")}</summary>
          <dl className={styles.row}>
            {layout.columns.map(
              ({ heading }, place) =>
                firstRow[place] && (
                  <div key={place}>
                    <dt className="muted">{heading}</dt>
                    <dd>
                      <bdi>{firstRow[place]}</bdi>
                    </dd>
                  </div>
                ),
            )}
          </dl>
        </details>
      )}
    </>
  );
}

interface NamedOrdersProps {
  title: string;
  hint?: string;
  orders: LabelFile['skipped'];
}

function NamedOrders({ title, hint, orders }: NamedOrdersProps): ReactNode {
  if (orders.length === 0) return null;
  return (
    <section className={styles.orders}>
      <h3>{title}</h3>
      {hint && <p className="muted small">{hint}</p>}
      <MessageList label={title} entries={orders} />
    </section>
  );
}
