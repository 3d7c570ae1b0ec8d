import { msg } from '@shared/words/phrase';
import { aboutFile, listed, quoted, UnreadableFile } from '@server/platform/sheets/table/findings';
import {
  findPlaces,
  spelling,
  type Columns,
  type Places,
} from '@server/platform/sheets/table/table';
import type { Field } from '../../cells/fields';
import { placeTaxes } from '../../cells/terms/taxes';
import { numberedColumns, type Reading, type Top } from '../format';

/* eslint-disable words/no-bare-text -- The headers of Square's export. */
export const SQUARE_COLUMNS: Columns<Field> = {
  id: ['Token', 'トークン'],
  name: ['Item Name', '商品名'],
  variation: ['Variation Name', 'バリエーション名'],
  sku: ['SKU'],
  barcode: ['GTIN'],
  description: ['Description', '説明'],
  category: ['Reporting Category', 'Category', 'カテゴリ'],
  productCategory: ['Categories'],
  price: ['Price', '価格'],
  visibility: ['Square Online Item Visibility', 'Visibility'],
  archived: ['Archived'],
  sellable: ['Sellable'],
  unit: ['Unit and Precision', 'Unit'],
};
/* eslint-enable words/no-bare-text */

/** Each location has its own of these, with its name behind the heading. */
const BY_LOCATION = {
  localStock: /^(?:current quantity|現在の数量|在庫数)\s*(.*)$/i,
  newStock: /^(?:new quantity|新しい数量)\s*(.*)$/i,
  localPrice: /^price (.+)$/i,
  enabled: /^enabled (.+)$/i,
  lowStockThreshold: /^stock alert count\s*(.*)$/i,
};

const ALL_LOCATIONS = 'all';

export function findSquareColumns(top: Top, reading: Reading): Places<Field> | undefined {
  const places = findPlaces(top.headers, SQUARE_COLUMNS);
  const placeAt = (pattern: RegExp, location: string): number =>
    top.headers.findIndex((header) => pattern.exec(header)?.[1] === location);
  const found = top.headers.flatMap((header) =>
    [BY_LOCATION.localStock, BY_LOCATION.newStock, BY_LOCATION.enabled].flatMap(
      (pattern) => pattern.exec(header)?.[1] ?? [],
    ),
  );
  const hasSigns = places.has('id') || (places.has('variation') && found.length > 0);
  if (!places.has('name') || !hasSigns) return undefined;

  const locations = chooseLocations([...new Set(found)], reading);
  locations.forEach((location, index) => {
    for (const kind of ['localStock', 'newStock', 'localPrice', 'enabled'] as const) {
      const place = placeAt(BY_LOCATION[kind], location);
      if (place >= 0) places.set(`${kind}${index + 1}`, place);
    }
    const threshold = placeAt(BY_LOCATION.lowStockThreshold, location);
    if (threshold >= 0 && locations.length === 1) places.set('lowStockThreshold', threshold);
  });
  const stocked = locations.filter(
    (location) => top.samples[placeAt(BY_LOCATION.localStock, location)]?.length,
  );
  if (stocked.length > 1 && !reading.choices.location) {
    const message = msg(
      'The stock of {locations} is added up. Choose a location to take only its own.',
      { locations: listed(stocked) },
    );
    reading.findings.warnings.push(aboutFile(message));
  }

  const spellings = top.headers.map(spelling);
  for (const [number, place] of numberedColumns(spellings, /^optionname#$/)) {
    places.set(`optionName${number}`, place);
  }
  for (const [number, place] of numberedColumns(spellings, /^optionvalue#$/)) {
    places.set(`option${number}`, place);
  }
  placeTaxes(top.headers, top.samples, places);
  return places;
}

function chooseLocations(locations: string[], { choices, findings }: Reading): string[] {
  const { location: answer = ALL_LOCATIONS } = choices;
  const chosen = locations.find((name) => name.toLowerCase() === answer.toLowerCase());
  if (locations.length > 1) {
    findings.questions.push({
      choice: 'location',
      message: msg('Whose stock and prices should be imported?'),
      answers: [
        { value: ALL_LOCATIONS, label: msg('All locations together') },
        ...locations.map((name) => ({ value: name, label: name })),
      ],
      answer: chosen ?? ALL_LOCATIONS,
    });
  }
  if (chosen) return [chosen];
  if (answer === ALL_LOCATIONS) return locations;
  throw new UnreadableFile(
    msg('There is no location {answer}, only {locations}.', {
      answer: quoted(answer),
      locations: listed(locations),
    }),
  );
}
