import type { ShopInfo } from '@shared/api/store/settings';
import type { Printout } from '@shared/desktop/bridge';
import { isoDay } from '@shared/time/dates';
import { say, t } from '@shared/words/say';
import { KINDS, PAPERS, type Kind, type Paper, type PaperId } from '@renderer/entities/paper/paper-kinds';
import type { PartContents } from '../print-parts';
import { toDocument, type Sheet } from '@renderer/entities/paper/to-document';
import { AddressLabels } from './address-labels';
import { loadLanguagesOf, localeOf } from './order-locale';
import { PackingSlip } from './packing-slip';
import { PickList } from './pick-list';
import { Receipt } from './receipt';

interface PrintJob extends PartContents {
  kind: Kind;
  paper: PaperId;
  /** Missing if the job has only one. */
  part?: number;
  shop: ShopInfo;
}

export async function toPrintout(job: PrintJob): Promise<Printout> {
  await loadLanguagesOf(job.orders);
  const pickList = job.picked.length > 0 && <PickList orders={job.picked} shop={job.shop} />;
  return toDocument(titleOf(job), job.paper, [{ view: pickList }, ...sheetsOf(job)]);
}

function titleOf({ kind, orders, part, shop }: PrintJob): string {
  const only = orders.length === 1 ? orders[0] : undefined;
  const title = `${say(KINDS[kind].name)} ${only?.number ?? isoDay(Date.now(), shop.timeZone)}`;
  return part ? t('{title} part {part}', { title, part }) : title;
}

function sheetsOf({ kind, paper, orders, shop }: PrintJob): Sheet[] {
  const { labels }: Paper = PAPERS[paper];
  if (labels) return [{ view: <AddressLabels orders={orders} shop={shop} layout={labels} /> }];
  const View = kind === 'receipts' ? Receipt : PackingSlip;
  return orders.map((order) => ({
    view: <View order={order} shop={shop} />,
    locale: localeOf(order, shop),
  }));
}
