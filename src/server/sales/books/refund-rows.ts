import type { Tender } from '@shared/api/sales/order-terms';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import type { Reader } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import type { RefundLineRow, RefundRow } from './tables';

export type RefundWithLines = RefundRow & { lines: RefundLineRow[] };

const selectRefunds = compiledOnce((db, orderIds: string[]) =>
  db.selectFrom('refunds').selectAll().where('order_id', 'in', orderIds).orderBy('id'),
);

/** Every refund of the orders, failed ones too, oldest first. */
export async function loadRefunds(db: Reader, orderIds: string[]): Promise<RefundWithLines[]> {
  const refunds = await selectRefunds(db, orderIds);
  if (refunds.length === 0) return [];

  const lines = await db
    .selectFrom('refund_lines')
    .innerJoin('refunds', 'refunds.id', 'refund_id')
    .selectAll('refund_lines')
    .where('order_id', 'in', orderIds)
    .orderBy('tax_rate')
    .execute();
  const byId = new Map(refunds.map((row) => [row.id, { ...row, lines: [] as RefundLineRow[] }]));
  for (const line of lines) byId.get(line.refund_id)?.lines.push(line);
  return [...byId.values()];
}

/** A pending refund holds its share of the order just as a completed one does. */
export const holdsClaim = ({ status }: RefundRow): boolean => status !== 'failed';

export const isCompleted = ({ status }: RefundRow): boolean => status === 'completed';

export const isPending = ({ status }: RefundRow): boolean => status === 'pending';

export interface RefundPart {
  method: Tender;
  amount: number;
  /** PayPal has a part for each payment that it refunds, and is sent them in their order. */
  captureId?: string;
  /** If it has several: its id for this one, and what it gave back of its fee, once that is done. */
  reference?: string;
  fee?: number;
}

/** How much goes back in each way. */
export const partsOfRefund = ({ parts }: Pick<RefundRow, 'parts'>): RefundPart[] =>
  JSON.parse(parts) as RefundPart[];

/** One part for each tender. */
export const byTender = (parts: RefundPart[]): Pick<RefundPart, 'method' | 'amount'>[] =>
  [...groupBy(parts, ({ method }) => method).values()].map((own) => ({
    method: own[0].method,
    amount: sumOf(own, 'amount'),
  }));

/** What a refund takes off the order's balance, in place of paying it out. */
export const creditOf = ({ overpaid = 0 }: { overpaid?: number }): number =>
  Math.max(0 - overpaid, 0);

export const amountBy = (tender: Tender, parts: RefundPart[]): number =>
  sumOf(
    parts.filter(({ method }) => method === tender),
    'amount',
  );

export const amountFrom = (captureId: string, parts: RefundPart[]): number =>
  sumOf(
    parts.filter((part) => part.captureId === captureId),
    'amount',
  );
