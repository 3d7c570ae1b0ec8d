import { columnLabel, IMPORT_FIELDS } from '@shared/api/operations/import-fields';
import type { ImportChoices, ImportLayout } from '@shared/api/operations/imports';
import { msg } from '@shared/words/phrase';
import { listed, quoted, shortened, UnreadableFile } from '@server/platform/sheets/table/findings';
import { LONGEST_HEADER, spelling, type Places } from '@server/platform/sheets/table/table';
import { meaningOf, type Field } from '../cells/fields';
import type { Format, Reading, Top } from './format';
import { placeAnother } from './list/columns';
import { LIST } from './list/list';
import { SHOPDESK } from './shopdesk/shopdesk';
import { SHOPIFY } from './shopify/shopify';
import { SQUARE } from './square/square';
import { placeWeight } from './weight-column';
import { WOOCOMMERCE } from './woocommerce/woocommerce';

/** The first that knows the table reads it. Any table can be a list. */
const FORMATS = [SHOPDESK, SHOPIFY, SQUARE, WOOCOMMERCE, LIST];

const SAMPLES_SHOWN = 3;

/** `Column C`, as a spreadsheet names it. */
export function columnName(place: number): string {
  let letters = '';
  for (let rest = place; rest >= 0; rest = Math.floor(rest / 26) - 1) {
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  }
  // eslint-disable-next-line words/no-bare-text -- A mapping names it so. People see its `columnLabel`.
  return `Column ${letters}`;
}

/** The table's columns before anything is known of them. */
export function bareLayout({ line, headers, samples }: Top): ImportLayout {
  const columns = headers.map((header, place) => ({
    name:
      header && headers.indexOf(header) === place
        ? shortened(header, LONGEST_HEADER)
        : columnName(place),
    field: null,
    samples: (samples[place] ?? []).slice(0, SAMPLES_SHOWN).map((cell) => shortened(cell)),
  }));
  return {
    format: 'list',
    firstLine: headers.some(Boolean) ? line + 1 : line,
    canBeMapped: true,
    columns,
  };
}

/** Finds the format and its columns, lets the user's mapping overrule them, and fills in the layout. */
export function recognise(
  top: Top,
  layout: ImportLayout,
  reading: Reading,
): { format: Format; places: Places<Field> } {
  const mapping = placeMapping(layout, reading.choices);
  const headers = top.headers.map((header, place) => (mapping.has(place) ? '' : header));
  for (const format of FORMATS) {
    // A list must not be guessed at where the user has spoken. An export is known by all it has.
    const places = format.findColumns(format === LIST ? { ...top, headers } : top, reading);
    if (!places) continue;
    placeWeight({ ...top, headers }, places);
    applyMapping(places, mapping, layout);
    layout.format = format.name;
    layout.canBeMapped = format !== SHOPIFY && format !== SQUARE;
    const meanings = new Map([...places].map(([field, place]) => [place, meaningOf(field)]));
    layout.columns.forEach((column, place) => {
      column.field = mapping.get(place) ?? meanings.get(place) ?? null;
    });
    return { format, places };
  }
  throw new Error('No format reads the table.');
}

type Mapping = Map<number, keyof typeof IMPORT_FIELDS>;

function placeMapping({ columns }: ImportLayout, { mapping = [] }: ImportChoices): Mapping {
  const names = columns.map(({ name }) => name);
  return new Map(
    mapping.map(({ column, field }) => {
      const place = names.includes(column)
        ? names.indexOf(column)
        : names.findIndex((name, at) =>
            [name, columnName(at)].map(spelling).includes(spelling(column)),
          );
      if (place >= 0) return [place, field];
      throw new UnreadableFile(
        msg('There is no column {column} to map, only {names}.', {
          column: quoted(column),
          names: listed(names.map(columnLabel)),
        }),
      );
    }),
  );
}

function applyMapping(places: Places<Field>, mapping: Mapping, { columns }: ImportLayout): void {
  const found = new Map([...places].map(([field, place]) => [place, field]));
  const chosen = new Map<Field, number>();
  for (const [place, meaning] of mapping) {
    const field = found.get(place);
    // An export's column has a finer meaning than can be chosen, which confirming it must not lose.
    if (field && meaningOf(field) === meaning) continue;
    if (field && places.get(field) === place) places.delete(field);
    if (meaning === 'image' || meaning === 'option') placeAnother(places, meaning, place);
    else if (meaning !== 'ignore') {
      const twin = chosen.get(meaning);
      if (twin !== undefined) {
        const both = listed([twin, place].map((at) => columnLabel(columns[at]?.name ?? '')));
        throw new UnreadableFile(
          msg('{both} are both mapped to {meaning}. Choose one.', {
            both,
            meaning: IMPORT_FIELDS[meaning],
          }),
        );
      }
      chosen.set(meaning, place);
      places.set(meaning, place);
    }
  }
}
