import type { z } from 'zod';
import type { bulkAnswerSchema, BulkRequest } from '@shared/api/selling/desk';
import { msg, type Phrase, type Words } from '@shared/words/phrase';
import type { EnvContext } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { isAsLoaded } from '@server/platform/requests/as-seen';
import { describeOnHold } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import type { Refunder } from '@server/sales/refunds/refund-limit';
import { asFarAsLoaded } from '@server/sales/views/order-as-loaded';
import { viewOrders } from '@server/sales/views/order-view';
import type { MoneyBack } from '@server/selling/cancelling/cancel-many';
import { ACTIONS } from './bulk-actions';
import { describeChanged, loadStandings, markOfStep, type Standing } from './standing';

export interface Examined {
  /** Those that can take the step. */
  done: Standing[];
  skipped: z.input<typeof bulkAnswerSchema>['skipped'];
  moneyBack: MoneyBack[];
}

interface Step extends Pick<BulkRequest, 'action' | 'loaded'> {
  shop: EnvContext;
  account: Refunder;
  wasSeen: (id: string, mark: string) => boolean;
}

/** What a step would do to the orders found for these ids. Its preview and the step both go by this. */
export async function examineOrders(
  db: Reader,
  ids: string[],
  found: OrderRow[],
  step: Step,
): Promise<Examined> {
  const action = ACTIONS[step.action];
  const obstacleIn = (one: Standing): Phrase | null =>
    one.order.is_on_hold && step.action !== 'release'
      ? describeOnHold(one.order)
      : action.obstacle(one);
  const standings = await loadStandings(db, found);
  const changed = await changedAmong(db, standings, step);
  const candidates = standings
    .filter((one) => !obstacleIn(one) && !changed.has(one.order.id))
    .map(({ order }) => order);
  const review = await action.review?.(db, candidates, step);
  const obstacleOf = (standing: Standing, id: string): Words | undefined =>
    obstacleIn(standing) ??
    (changed.has(id) ? describeChanged(standing.order) : review?.obstacles.get(id));

  const byId = new Map(standings.map((standing) => [standing.order.id, standing]));
  const examined: Examined = { done: [], skipped: [], moneyBack: review?.moneyBack ?? [] };
  for (const id of ids) {
    const standing = byId.get(id);
    const message = standing ? obstacleOf(standing, id) : msg('Order not found');
    if (message) examined.skipped.push({ id, message });
    else if (standing) examined.done.push(standing);
  }
  return examined;
}

/** The ids of those that are not as the person saw them, in a preview or on their own page. */
async function changedAmong(
  db: Reader,
  standings: Standing[],
  { action, loaded, wasSeen }: Step,
): Promise<Set<string>> {
  const unseen = standings.filter((one) => !wasSeen(one.order.id, markOfStep(action, one)));
  const rows = loaded ? standings.map(({ order }) => order) : [];
  const outdated = (await viewOrders(db, rows)).filter(
    (order) => !isAsLoaded(asFarAsLoaded(order, loaded), { loaded }),
  );
  return new Set([...unseen.map(({ order }) => order.id), ...outdated.map(({ _id }) => _id)]);
}
