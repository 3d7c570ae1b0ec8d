import { splitStreet } from '@shared/addresses/split-street';
import { isContractField, isFixedField, type LayoutFields } from '@shared/api/delivery/labels';
import { PAID_STATUSES } from '@shared/api/sales/order-terms';
import { msg, type Phrase } from '@shared/words/phrase';
import { oneLine } from '@server/platform/sheets/csv/program-csv';
import { listed, quoted } from '@server/platform/sheets/table/findings';
import { addressOf } from '@server/sales/orders/address';
import { describeCollected, describeOrder, owesOnAccount } from '@server/sales/orders/moves';
import { obstacleToAdvance } from '@server/sales/shipments/what-leaves';
import type { NextParcel } from './load-parcels';
import { CELLS, DOUBTS } from './order-cells';

export interface LabelRow {
  cells: string[];
  problems: Phrase[];
  unweighed: Phrase | null;
}

/** How a layout's rows are made for this store. */
export interface RowMaking {
  layout: LayoutFields;
  homeCountry: string | null;
  respell: (text: string) => string;
}

/** An order's row, or why it gets none. */
export function rowOf(parcel: NextParcel, making: RowMaking): LabelRow | { obstacle: Phrase } {
  const { order, goods, contents } = parcel;
  const { layout, homeCountry, respell } = making;
  const { number } = order;
  const address = addressOf(order);
  const obstacle = !parcel.isShipped && obstacleToAdvance(order, goods, 'ship_available');
  if (obstacle) return { obstacle };
  if (!address) return { obstacle: describeCollected(order) };
  if (order.delivery_kind === 'local')
    return { obstacle: msg("Order {number} goes by the store's own van", { number }) };
  if (contents.length === 0)
    return { obstacle: msg('Order {number} has nothing to send', { number }) };

  const isAbroad = homeCountry !== null && address.countryCode !== homeCountry;
  if (
    isAbroad &&
    layout.columns.some(({ field, textAbroad }) => isContractField(field) && !textAbroad)
  ) {
    return {
      obstacle: msg(
        'Order {number} goes abroad, and the layout has no product and billing number for that',
        { number },
      ),
    };
  }

  const street = splitStreet(address.address, address.address2 ?? '', address.countryCode);
  const source = { ...parcel, address, street, layout };
  const fields = new Set(layout.columns.map(({ field }) => field));
  const problems = [
    ...doubtsAbout(parcel),
    ...[...fields].flatMap((field) => DOUBTS[field]?.(source) || []),
  ];

  const cells = layout.columns.map(({ heading, field, text, textAbroad, longest }) => {
    if (isFixedField(field)) return respell((isAbroad && textAbroad) || text);
    const typed = oneLine(CELLS[field](source) ?? '');
    const cell = respell(typed);
    if (cell !== typed && lettersOf(cell) !== lettersOf(typed)) {
      problems.push(
        msg('Order {number}: {typed} is written as {written}', {
          number,
          typed: quoted(typed),
          written: quoted(cell),
        }),
      );
    }
    if (longest !== null && cell.length > longest) {
      problems.push(
        msg('Order {number}: {column} is longer than {longest} characters', {
          number,
          column: quoted(heading),
          longest,
        }),
      );
    }
    return cell;
  });

  const light = fields.has('weight') ? contents.filter(({ grams }) => grams === 0) : [];
  const unweighed =
    light.length > 0
      ? msg('Order {number}: {names}', { number, names: listed(light.map(({ name }) => name)) })
      : null;
  return { cells, problems, unweighed };
}

/** A plainer dash or apostrophe is not worth a word. */
const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** What could make its postage wasted. */
function doubtsAbout({ order, label, isShipped }: NextParcel): Phrase[] {
  const { number, payment_status: status } = order;
  return [
    ...(PAID_STATUSES.includes(status) || owesOnAccount(order)
      ? []
      : [describeOrder(order, status)]),
    ...(isShipped
      ? [msg('Order {number} is marked shipped, but has no tracking number', { number })]
      : []),
    ...(label ? [msg('Order {number} has the label {label} already', { number, label })] : []),
  ];
}
