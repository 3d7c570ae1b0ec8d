import { YES_OR_NO } from '@server/platform/sheets/cells/yes-or-no';
import {
  findPlaces,
  refuseTwinColumns,
  spelling,
  type Places,
} from '@server/platform/sheets/table/table';
import type { Field } from '../../cells/fields';
import { placeTaxes } from '../../cells/terms/taxes';
import { wordOf } from '../../cells/text-cells';
import { numberedColumns, type Reading, type Top } from '../format';
import { BARE_TAX_HEADER, LIST_COLUMNS, OPTION_HEADER, PICTURE_HEADER } from './synonyms';
import { IS_ON_SALE } from './words';

/** What people add to a header without changing its meaning. "Price (cents)" is not among it. */
const REMARK =
  /[([]\s*(required|optional|each|pcs|units|(incl?\.?|including) (tax|vat|gst)|brutto)\s*[)\]]/gi;
const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

function bare(header: string): string {
  return header
    .replace(REMARK, '')
    .replace(/(?<=\S)[\s_([]+(?:in )?(?:([a-z]{3})|\p{Sc})[)\]]?$/iu, (unit, code?: string) =>
      !code || CURRENCIES.has(code.toUpperCase()) ? '' : unit,
    );
}

export function findListColumns(top: Top, { choices, currency }: Reading): Places<Field> {
  const isInOwnCurrency = (header: string): boolean =>
    bare(header) !== header && header.toUpperCase().includes(currency);
  // Of "Price (EUR)" and "Price (USD)", only the shop's own counts.
  const own = new Set(top.headers.filter(isInOwnCurrency).map(bare));
  const headers = top.headers.map((header) =>
    own.has(bare(header)) && !isInOwnCurrency(header) ? '' : bare(header),
  );
  const places = findPlaces(headers, LIST_COLUMNS);
  const spellings = headers.map(spelling);

  const statuses = top.samples[places.get('status') ?? -1] ?? [];
  if (statuses.length > 0 && !statuses.some((cell) => IS_ON_SALE.has(wordOf(cell)))) {
    places.delete('status');
  }
  // "Backorders" may also say how many there are, or how long they take.
  const isNoFlag = (cell: string): boolean => /^\d/.test(cell) && !YES_OR_NO.has(wordOf(cell));
  if (top.samples[places.get('allowsBackorder') ?? -1]?.some(isNoFlag))
    places.delete('allowsBackorder');
  const isMapped = (field: Field): boolean => !!choices.mapping?.some((own) => own.field === field);
  const unmapped = new Map([...places].filter(([field]) => !isMapped(field)));
  refuseTwinColumns({ line: top.line, cells: headers }, unmapped);

  for (const [number, place] of numberedColumns(spellings, /^option(#name|name#)$/)) {
    places.set(`optionName${number}`, place);
  }
  for (const [number, place] of numberedColumns(spellings, /^option(#|#value|value#)$/)) {
    places.set(`option${number}`, place);
  }
  spellings.forEach((header, place) => {
    if (PICTURE_HEADER.test(header)) placeAnother(places, 'image', place);
    if (OPTION_HEADER.test(header)) placeAnother(places, 'option', place);
    const tax = BARE_TAX_HEADER.test(header) && taxFieldOf(top.samples[place] ?? []);
    if (tax && !places.has(tax)) places.set(tax, place);
  });
  placeTaxes(top.headers, top.samples, places);
  return places;
}

function taxFieldOf(samples: string[]): Field | undefined {
  if (samples.some((cell) => cell.endsWith('%'))) return 'taxRate';
  return samples.some((cell) => /^\D/.test(cell) && YES_OR_NO.has(wordOf(cell)))
    ? 'isTaxed'
    : undefined;
}

export function placeAnother(places: Places<Field>, kind: 'image' | 'option', place: number): void {
  let number = 1;
  while (places.has(`${kind}${number}`)) number += 1;
  places.set(`${kind}${number}`, place);
}
