import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Printout } from '@shared/bridge';
import { formatDate } from '@shared/dates';
import type { ShopInfo } from '@shared/schemas/settings';
import { KINDS, PAPERS, type Kind, type Paper, type PaperId } from '../paper-kinds';
import type { PartContents } from '../print-parts';
import { LabelSheet } from './label-sheet';
import { PackingSlip } from './packing-slip';
import styles from './paper.css?inline';
import { PickList } from './pick-list';
import { Receipt } from './receipt';

interface PrintJob extends PartContents {
  kind: Kind;
  paper: PaperId;
  /** Missing if the job has only one. */
  part?: number;
  shop: ShopInfo;
}

export function toPrintout(job: PrintJob): Printout {
  const sheets = (
    <>
      {job.picked.length > 0 && <PickList orders={job.picked} shop={job.shop} />}
      {sheetsOf(job)}
    </>
  );
  return toDocument(titleOf(job), job.paper, sheets);
}

export function toDocument(title: string, paper: PaperId, sheets: ReactNode): Printout {
  const { page, margin } = PAPERS[paper];
  const html = renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <title>{title}</title>
        <style>{`${styles} @page { size: ${page.width}mm ${page.height}mm; margin: ${margin} }`}</style>
      </head>
      <body className={paper}>{sheets}</body>
    </html>,
  );
  return { title, html: `<!doctype html>${html}`, page };
}

function titleOf({ kind, orders, part, shop }: PrintJob): string {
  const only = orders.length === 1 ? orders[0] : undefined;
  const title = `${KINDS[kind].name} ${only?.number ?? formatDate(Date.now(), shop.timeZone)}`;
  return part ? `${title} part ${part}` : title;
}

function sheetsOf({ kind, paper, orders, shop }: PrintJob): ReactNode[] {
  const { labels }: Paper = PAPERS[paper];
  if (labels) {
    return inGroups(orders, labels.columns * labels.rows).map((group, index) => (
      <LabelSheet key={index} orders={group} shop={shop} layout={labels} />
    ));
  }
  const Sheet = kind === 'receipts' ? Receipt : PackingSlip;
  return orders.map((order) => <Sheet key={order._id} order={order} shop={shop} />);
}

function inGroups<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
