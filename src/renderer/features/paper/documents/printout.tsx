import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Printout } from '@shared/bridge';
import { formatDate } from '@shared/dates';
import type { Order } from '@shared/schemas/orders';
import type { ShopInfo } from '@shared/schemas/settings';
import { KINDS, PAPERS, type Kind, type Paper, type PaperId } from '../paper-kinds';
import { LabelSheet } from './label-sheet';
import { PackingSlip } from './packing-slip';
import styles from './paper.css?inline';
import { PickList } from './pick-list';
import { Receipt } from './receipt';

interface PrintJob {
  kind: Kind;
  paper: PaperId;
  orders: Order[];
  shop: ShopInfo;
}

/** How many are rendered before the window gets a turn. */
const SECTIONS_AT_ONCE = 250;

export async function toPrintout(job: PrintJob): Promise<Printout> {
  const { page, margin } = PAPERS[job.paper];
  const title = titleOf(job);
  const head = renderToStaticMarkup(
    <head>
      <meta charSet="utf-8" />
      <title>{title}</title>
      <style>{`${styles} @page { size: ${page.width}mm ${page.height}mm; margin: ${margin} }`}</style>
    </head>,
  );
  let body = '';
  for (const sections of inGroups(sectionsOf(job), SECTIONS_AT_ONCE)) {
    body += sections.map((section) => renderToStaticMarkup(section)).join('');
    await new Promise((resolve) => setTimeout(resolve));
  }
  const html = `<!doctype html><html lang="en">${head}<body class="${job.paper}">${body}</body></html>`;
  return { title, html, page };
}

function titleOf({ kind, orders, shop }: PrintJob): string {
  const only = orders.length === 1 ? orders[0] : undefined;
  return `${KINDS[kind].name} ${only?.number ?? formatDate(Date.now(), shop.timeZone)}`;
}

/** Each starts on a new page. */
function sectionsOf({ kind, paper, orders, shop }: PrintJob): ReactNode[] {
  const { labels }: Paper = PAPERS[paper];
  if (labels) {
    return inGroups(orders, labels.columns * labels.rows).map((group) => (
      <LabelSheet orders={group} shop={shop} layout={labels} />
    ));
  }
  if (kind === 'receipts') return orders.map((order) => <Receipt order={order} shop={shop} />);
  return [
    ...(kind === 'slips' ? [] : [<PickList orders={orders} shop={shop} />]),
    ...(kind === 'pickList'
      ? []
      : orders.map((order) => <PackingSlip order={order} shop={shop} />)),
  ];
}

function inGroups<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
