import type { Order } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import type { Printout } from '@shared/desktop/bridge';
import { isoDay } from '@shared/time/dates';
import { say, t } from '@shared/words/say';
import {
  KINDS,
  PAPERS,
  type Kind,
  type Paper,
  type PaperId,
} from '@renderer/entities/paper/paper-kinds';
import type { PartContents } from '../print-parts';
import { toDocument, type Sheet } from '@renderer/entities/paper/to-document';
import { AddressLabels } from './address-labels';
import { loadLanguagesOf, localeOf } from '@renderer/entities/paper/order-locale';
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

const ordersOf = ({ packings }: PrintJob): Order[] => packings.map(({ order }) => order);

export async function toPrintout(job: PrintJob): Promise<Printout> {
  await loadLanguagesOf(ordersOf(job));
  const pickList = job.picked.length > 0 && <PickList packings={job.picked} shop={job.shop} />;
  return toDocument(titleOf(job), job.paper, [{ view: pickList }, ...sheetsOf(job)]);
}

function titleOf({ kind, packings, part, shop }: PrintJob): string {
  const only = packings.length === 1 ? packings[0]?.order : undefined;
  const title = `${say(KINDS[kind].name)} ${only?.number ?? isoDay(Date.now(), shop.timeZone)}`;
  return part ? t('{title} part {part}', { title, part }) : title;
}

function sheetsOf(job: PrintJob): Sheet[] {
  const { kind, paper, packings, shop } = job;
  const { labels }: Paper = PAPERS[paper];
  if (labels)
    return [{ view: <AddressLabels orders={ordersOf(job)} shop={shop} layout={labels} /> }];
  return packings.map((packing) => ({
    view:
      kind === 'receipts' ? (
        <Receipt order={packing.order} shop={shop} />
      ) : (
        <PackingSlip packing={packing} shop={shop} />
      ),
    locale: localeOf(packing.order, shop),
  }));
}
