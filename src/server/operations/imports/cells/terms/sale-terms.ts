import { msg, type Phrase } from '@shared/words/phrase';
import { YES_OR_NO } from '@server/platform/sheets/cells/yes-or-no';
import { quoted } from '@server/platform/sheets/table/findings';
import type { ImportedVariant } from '@server/operations/imports/catalogue';
import type { Field, ProductFileRow } from '../fields';
import type { Taxes } from './taxes';
import { readChoice } from '../text-cells';

const MEASURES = [
  /(milli|[cz]enti|kilo)?(gramm?e?|lit(er|re)|met(er|re))s?|[km]?g|[cm]?l|[ckmq]?m[²³23]?|kilos?|lfm/,
  /lbs?|pounds?|stones?|(fl\.? ?)?oz|(fluid )?ounces?|gal|gallons?|quarts?|pints?/,
  /inch(es)?|ft|foot|feet|yd|yards?|miles?|acres?|sq|square|cu|cubic/,
  /weight|hr|hours?|min|minutes?/,
].map(({ source }) => source);

/** A bare measure. `500 g` is the size of a pack, which is sold by the piece. */
const MEASURE = new RegExp(
  `^(per |pro |je |/ ?)?(metric |imperial )?(${MEASURES.join('|')})(?![\\p{L}\\d])`,
  'iu',
);

/** Not on sale if it is new. What the shop already has keeps the status that its owner gave it. */
export function asDraftIfNew(variant: ImportedVariant): ImportedVariant {
  if (variant.values.status !== 'draft') variant.values.status = undefined;
  variant.guesses = { ...variant.guesses, status: 'draft' };
  return variant;
}

/**
 * Adds the row's tax, and holds back what the shop would sell on other terms than the file states.
 * `main` is the row that speaks for the whole product.
 */
export function withSaleTerms(
  variant: ImportedVariant,
  row: ProductFileRow,
  main: ProductFileRow,
  taxes: Taxes,
): ImportedVariant {
  const tax = taxes.of(row, main);
  if (tax === 'taxed') variant.isTaxed = true;
  else if (tax !== 'unknownClass') variant.values.tax_rate = tax;

  const obstacle = obstacleIn(row, main);
  if (obstacle) row.warn(obstacle.field, obstacle.message);
  return obstacle || tax === 'unknownClass' ? asDraftIfNew(variant) : variant;
}

function obstacleIn(
  row: ProductFileRow,
  main: ProductFileRow,
): { field: Field; message: Phrase } | undefined {
  if (readChoice(row.cells.giftCard ? row : main, 'giftCard', YES_OR_NO)) {
    return {
      field: 'giftCard',
      message: msg(
        'It is a gift card, which this shop cannot redeem. If it is new, it is a draft.',
      ),
    };
  }
  if (readChoice(row, 'isSoldByWeight', YES_OR_NO)) {
    return {
      field: 'isSoldByWeight',
      message: msg(
        'It is sold by weight, and this shop sells by the piece. If it is new, it is a draft.',
      ),
    };
  }
  const { unit = '' } = row.cells;
  if (MEASURE.test(unit)) {
    return {
      field: 'unit',
      message: msg(
        'Its price is by the unit {unit}, and this shop sells by the piece. If it is new, it is a draft.',
        { unit: quoted(unit) },
      ),
    };
  }
  row.passOver('unit');
  return undefined;
}
