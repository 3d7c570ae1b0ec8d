import { z } from 'zod';
import { labelFileBody, labelFileSchema, type LayoutFields } from '@shared/api/delivery/labels';
import { isoDay } from '@shared/time/dates';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import { inChunks } from '@server/platform/db/query/in-chunks';
import { confirmedRows, toSeen, markOf } from '@server/platform/requests/as-seen';
import { programCsv, respellingFor } from '@server/platform/sheets/csv/program-csv';
import { selectedOrderIds } from '@server/sales/orders/lists/order-filter';
import { describeChanged } from '@server/selling/desk/standing';
import { readSettings } from '@server/store/settings/stored-settings';
import { getLayout } from './layouts/manage-layouts';
import { rowOf } from './rows/label-row';
import { loadParcels, type NextParcel } from './rows/load-parcels';

type Answer = z.input<typeof labelFileSchema>;

/** A label tool's file for what the selected orders have to send now. It changes no order. */
export async function makeLabelFile(
  shop: Context,
  request: z.infer<typeof labelFileBody>,
): Promise<Answer> {
  const { read } = shop.db;
  const layout = await getLayout(read, request.layoutId);
  const { country, timeZone } = await readSettings(read);
  const making = {
    layout,
    homeCountry: layout.homeCountry ?? country,
    respell: respellingFor(layout),
  };
  const { ids, wasSeen } = confirmedRows(await selectedOrderIds(read, request), request);

  const notes: Pick<Answer, 'skipped' | 'problems' | 'unweighed'> = {
    skipped: [],
    problems: [],
    unweighed: [],
  };
  const rows: string[][] = [];
  const marks: string[] = [];

  /** Gives the reason, if the order is left out. */
  function add(id: string, parcel: NextParcel | undefined): Phrase | null {
    if (!parcel) return msg('Order not found');
    const row = rowOf(parcel, making);
    if ('obstacle' in row) return row.obstacle;
    const mark = markOf(id, row.cells, parcel.order.payment_status, parcel.label);
    if (!wasSeen(id, mark)) return describeChanged(parcel.order);
    rows.push(row.cells);
    marks.push(mark);
    notes.problems.push(...row.problems.map((message) => ({ id, message })));
    if (row.unweighed) notes.unweighed.push({ id, message: row.unweighed });
    return null;
  }
  await inChunks(ids, async (chunk) => {
    const parcels = await loadParcels(read, chunk);
    for (const id of chunk) {
      const message = add(id, parcels.get(id));
      if (message) notes.skipped.push({ id, message });
    }
  });

  const answer = {
    ...notes,
    count: rows.length,
    firstRow: rows[0] ?? null,
    warnings: warningsAbout(layout),
  };
  if (request.dryRun)
    return { ...answer, file: null, seen: toSeen(marks, request.filter ? ids : []) };
  if (rows.length === 0) return { ...answer, file: null };

  const header = layout.hasHeader
    ? [layout.columns.map(({ heading }) => making.respell(heading))]
    : [];
  const name = `${layout.name.replace(/[^\p{L}\p{N}]+/gu, '-')}-${isoDay(shop.now(), timeZone)}.csv`;
  return {
    ...answer,
    file: { name, base64: programCsv([...header, ...rows], layout).toString('base64') },
  };
}

const warningsAbout = ({ columns }: LayoutFields): Phrase[] =>
  columns.some(({ field }) => field === 'reference' || field === 'orderNumber')
    ? []
    : [msg('No column names the order, so the tracking numbers cannot be imported afterwards.')];
