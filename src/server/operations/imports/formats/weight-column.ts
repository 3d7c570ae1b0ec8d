import type { Field } from '@server/operations/imports/cells/fields';
import { unitCalled, wordsIn } from '@server/operations/imports/cells/terms/weight-cells';
import { findPlaces, type Places } from '@server/platform/sheets/table/table';
import type { Top } from './format';

/* eslint-disable words/no-bare-text -- Headers that files come with, in any language. */
/** Best first, and without their unit. A net weight is that of the contents, and not among them. */
const WEIGHT_HEADERS = `Shipping weight, Gross weight, Weight, Product weight, Item weight,
  Unit weight, Variant weight, Weight value, Versandgewicht, Bruttogewicht, Gewicht, Artikelgewicht,
  Poids, Peso, Waga, Vikt, Vægt, Vekt, Вес, 重量, 重さ, 무게`.split(/,\s*/);
const UNIT_HEADERS = `Weight unit, Weight units, Unit of weight, Variant weight unit,
  Weight unit for display, Gewichtseinheit, Unité de poids, Unidad de peso`.split(/,\s*/);
/* eslint-enable words/no-bare-text */

function withoutUnit(header: string): string {
  if (/^(variant )?grams$/i.test(header)) return 'weight';
  // A number tells of something else, as in "Weight 2" or "Weight (100 g)".
  if (/\d/.test(header)) return '';
  return wordsIn(header)
    .filter((word) => !unitCalled(word) && !/^(in|en)$/i.test(word))
    .join('');
}

/** Every format names its weights alike, mostly with the shop's unit in the header. */
export function placeWeight({ headers }: Top, places: Places<Field>): void {
  const taken = new Set(places.values());
  const free = headers.map((header, place) => (taken.has(place) ? '' : withoutUnit(header)));
  for (const [field, place] of findPlaces<Field>(free, {
    weight: WEIGHT_HEADERS,
    weightUnit: UNIT_HEADERS,
  })) {
    if (!places.has(field)) places.set(field, place);
  }
}
