import type { z } from 'zod';
import { TRACKING_FIELDS, type TrackingField } from '@shared/api/sales/carriers';
import type { ChosenColumns, trackingColumnsSchema } from '@shared/api/sales/tracking';
import { msg, type Phrase, type Words } from '@shared/words/phrase';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { inQuotes, quoted, shortened } from '@server/platform/sheets/table/findings';
import { findPlaces, spelling, type Places } from '@server/platform/sheets/table/table';
import { followedBy } from '@server/store/activity/wording';
import { COLUMN_NAMES } from './column-names';
import { readOrderNumber } from './tracking-cells';
import type { TrackingSheet } from './tracking-sheet';

const SOUNDS_LIKE_AN_ORDER = /order|ref|bestell|auftrag|commande/;
/** How much of a file is compared with the shop's orders. */
const [SAMPLE_ROWS, SAMPLE_COLUMNS] = [200, 20];

const QUESTIONS: Record<TrackingField, Phrase> = {
  order: msg('Choose the column that says which order a row is for.'),
  number: msg('Choose the column that holds the tracking number.'),
  carrier: msg('Choose the column that names the carrier.'),
  url: msg('Choose the column that holds the link.'),
  voided: msg('Choose the column that says whether a label was voided.'),
};

interface Mapping {
  places: Places<TrackingField>;
  /** The fields for which someone has to choose a column. */
  open: { field: TrackingField; question: Phrase }[];
}

const nameOfColumn = ({ headers, hasHeader }: TrackingSheet, place: number): Words =>
  (hasHeader && shortened(headers[place] ?? '')) || msg('Column {name}', { name: place + 1 });

/** What the screen needs to let someone choose the columns. */
export async function describeColumns(
  db: Reader,
  sheet: TrackingSheet,
): Promise<z.input<typeof trackingColumnsSchema>> {
  const { places, open } = await mapColumns(db, sheet, {});
  const example = (place: number): string =>
    sheet.records.slice(0, SAMPLE_ROWS).find(({ cells }) => cells[place])?.cells[place] ?? '';
  return {
    columns: sheet.headers.map((_header, place) => ({
      name: nameOfColumn(sheet, place),
      example: shortened(example(place)),
    })),
    found: Object.fromEntries([...places].map(([field, place]) => [`${field}Column`, place + 1])),
    questions: open.map(({ question }) => question),
  };
}

/** Refuses a file that leaves a column in doubt. */
export async function placesIn(
  db: Reader,
  sheet: TrackingSheet,
  chosen: ChosenColumns,
): Promise<Places<TrackingField>> {
  const { places, open } = await mapColumns(db, sheet, chosen);
  if (open.length === 0) return places;
  const questions = open.map(({ field, question }) =>
    msg('{question} Send it as "{field}".', { question, field: `${field}Column` }),
  );
  const cause = sheet.hasHeader ? [] : [msg('No header row was found.')];
  throw new Refusal('invalid_input', [...cause, ...questions].reduce(followedBy));
}

async function mapColumns(
  db: Reader,
  sheet: TrackingSheet,
  chosen: ChosenColumns,
): Promise<Mapping> {
  const { headers } = sheet;
  const places = chosenPlaces(sheet, chosen);
  const taken = new Set(places.values());
  const free = headers.map((header, place) => (taken.has(place) ? '' : header));
  const byName = findPlaces(free, COLUMN_NAMES);
  const open: Mapping['open'] = [];

  for (const field of TRACKING_FIELDS.filter((one) => chosen[`${one}Column`] === undefined)) {
    const place = byName.get(field);
    if (place === undefined) {
      if (field === 'order' || field === 'number') open.push({ field, question: QUESTIONS[field] });
      continue;
    }
    const rival =
      field === 'order' ? await otherOrderColumn(db, sheet, free, place) : twinOf(free, place);
    if (rival === undefined) {
      places.set(field, place);
    } else {
      const [one, other] = [quoted(headers[place] ?? ''), quoted(headers[rival] ?? '')];
      open.push({
        field,
        question: followedBy(
          msg('Both {one} and {other} could be meant.', { one, other }),
          QUESTIONS[field],
        ),
      });
    }
  }
  return { places, open };
}

function chosenPlaces(sheet: TrackingSheet, chosen: ChosenColumns): Places<TrackingField> {
  const places: Places<TrackingField> = new Map();
  for (const field of TRACKING_FIELDS) {
    const column = chosen[`${field}Column`];
    if (!column) continue;
    if (column > sheet.headers.length) {
      throw new Refusal('invalid_input', msg('The file has no column {column}', { column }));
    }
    if ([...places.values()].includes(column - 1)) {
      throw new Refusal(
        'invalid_input',
        msg('{column} is chosen twice', { column: inQuotes(nameOfColumn(sheet, column - 1)) }),
      );
    }
    places.set(field, column - 1);
  }
  return places;
}

function twinOf(headers: string[], place: number): number | undefined {
  const name = spelling(headers[place] ?? '');
  const twin = headers.findIndex((header, other) => other !== place && spelling(header) === name);
  return twin < 0 ? undefined : twin;
}

/**
 * Label programs number their own orders, often from 1001 as well. So a second column counts if,
 * in any row, it names another of the shop's orders than the first does.
 */
async function otherOrderColumn(
  db: Reader,
  { records }: TrackingSheet,
  headers: string[],
  first: number,
): Promise<number | undefined> {
  const others = [...headers.keys()]
    .filter((place) => place !== first && SOUNDS_LIKE_AN_ORDER.test(spelling(headers[place] ?? '')))
    .slice(0, SAMPLE_COLUMNS);
  for (const place of others) {
    const numbers = records.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => {
      const number = readOrderNumber(cells[place] ?? '');
      return number === null || number === readOrderNumber(cells[first] ?? '') ? [] : number;
    });
    if (numbers.length === 0) continue;
    const orders = db.selectFrom('orders').select('id').where('number', 'in', numbers);
    if (await orders.limit(1).executeTakeFirst()) return place;
  }
  return undefined;
}
