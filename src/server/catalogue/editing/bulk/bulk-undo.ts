import type { UndoRequest } from '@shared/api/catalogue/product-bulk';
import { groupBy } from '@shared/lists/group-by';
import { toSeen } from '@server/platform/requests/as-seen';
import { markOfChange } from './bulk-batches';
import { ruleFor } from './bulk-changes';
import type { BulkRow, BulkRule } from './bulk-rule';

/** The requests that take back a change of these rows. Each skips a row that has changed again. */
export function undoOf(rows: BulkRow[], { reverse }: BulkRule, currency: string): UndoRequest[] {
  if (!reverse) return [];
  const requests = rows.map((row) => {
    const { after, change } = reverse(row);
    return { change, ids: [row.id], seen: markOfChange(after, ruleFor(change, currency)) };
  });
  return joinAlike(requests);
}

export function joinAlike(requests: UndoRequest[]): UndoRequest[] {
  return [...groupBy(requests, ({ change }) => JSON.stringify(change)).values()].map((alike) => ({
    change: alike[0].change,
    ids: alike.flatMap(({ ids }) => ids),
    seen: toSeen(alike.map(({ seen }) => seen)),
  }));
}
