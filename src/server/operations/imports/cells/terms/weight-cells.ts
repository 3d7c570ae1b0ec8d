import type { ImportChoices } from '@shared/api/operations/imports';
import { LIMITS } from '@shared/api/rules/limits';
import { fromGrams, toGrams, WEIGHT_UNITS, type WeightUnit } from '@shared/catalogue/weights';
import { sumOver } from '@shared/lists/sums';
import { msg } from '@shared/words/phrase';
import { readingsOf, type DecimalMark } from '@server/platform/sheets/cells/numbers';
import { quoted, type Findings } from '@server/platform/sheets/table/findings';
import type { ProductFileRow } from '../fields';

/** What files call the units, in any language. */
const UNIT_WORDS: Record<WeightUnit, RegExp> = {
  g: /^(g|gr|gms?|gram(s|m|mes?|os|as|mi)?|гр?|克|グラム)$/,
  kg: /^(kgs?|kilos?|kilogram(s|m|mes?|os)?|кг|千克|公斤|キログラム)$/,
  oz: /^(oz|ounces?|унц(ия|ии)?)$/,
  lb: /^(lbs?|pounds?|фунт(ы|ов)?|ポンド)$/,
};

export const unitCalled = (word: string): WeightUnit | undefined =>
  WEIGHT_UNITS.find((unit) => UNIT_WORDS[unit].test(word.toLowerCase()));

/** Of `Weight (kg)`, `weight_kg` or `weightKg`. */
export const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .match(/\p{L}+/gu) ?? [];

const unitIn = (text = ''): WeightUnit | undefined => wordsIn(text).map(unitCalled).find(Boolean);

const AMOUNT = /[\d.,][\d.,' ]{0,20}/u.source;
const PART = `(${AMOUNT})(\\p{L}{1,12})\\.? ?`;
const BARE = new RegExp(`^${AMOUNT}$`);
/** `250 g`, or `1 lb 4 oz`. */
const WITH_UNITS = new RegExp(`^(?:${PART}){1,2}$`, 'u');

/** Reads one file's weights. What it cannot read it names and leaves out, since all else can be sold. */
export class Weights {
  /** By the header or cell that names them, which every row repeats. */
  readonly #units = new Map<string | undefined, WeightUnit | undefined>();

  constructor(
    private readonly mark: DecimalMark | undefined,
    private readonly chosen: ImportChoices['weightUnit'],
  ) {}

  /** In grams. Undefined for zero too, which other shops write for a weight that nobody entered. */
  of(row: ProductFileRow): number | undefined {
    const cell = row.cells.weight;
    if (!cell || /^[0.,]+$/.test(cell)) return undefined;
    const text = cell.normalize('NFKC');
    const isBare = BARE.test(text);
    const unit = isBare ? this.#unitOfColumn(row) : undefined;
    if (isBare && !unit) return undefined;

    const grams = unit ? this.#gramsOf(text, unit) : this.#gramsOfParts(text);
    if (grams <= LIMITS.grams) return grams || undefined;
    const message = msg(
      '{cell} is not a weight up to {most, number} kg, so it is left out. Write it like 1.5 kg.',
      {
        cell: quoted(cell),
        most: fromGrams(LIMITS.grams, 'kg'),
      },
    );
    row.warn('weight', message);
    return undefined;
  }

  #gramsOfParts(text: string): number {
    if (!WITH_UNITS.test(text)) return NaN;
    return sumOver([...text.matchAll(new RegExp(PART, 'gu'))], ([, amount = '', word = '']) => {
      const unit = unitCalled(word);
      return unit ? this.#gramsOf(amount, unit) : NaN;
    });
  }

  /** NaN if it is no number. */
  #gramsOf(amount: string, unit: WeightUnit): number {
    const [byPoint, byComma = byPoint] = readingsOf(amount.trim(), this.mark);
    if (byPoint === undefined || byComma === undefined) return NaN;
    // Where the file does not show its decimal mark, 1,250 kg is no tonne and 1.250 g no crumb.
    const metric = unit === 'g' ? Math.max(byPoint, byComma) : Math.min(byPoint, byComma);
    return toGrams(unit === 'g' || unit === 'kg' ? metric : byPoint, unit);
  }

  /** The header goes first: Shopify's weights are in grams, whatever unit it shows them in. */
  #unitOfColumn(row: ProductFileRow): WeightUnit | undefined {
    const stated = this.#unitIn(row.table.headerOf('weight')) ?? this.#unitIn(row.cells.weightUnit);
    if (stated) return stated;
    const isFirst = askForUnit(row.table.findings, this.chosen);
    if (isFirst && !this.chosen) {
      row.warn(
        'weight',
        msg(
          'Weights without a unit are left out. Choose their unit, or name it in the header, as in Weight (kg).',
        ),
      );
    }
    return WEIGHT_UNITS.find((unit) => unit === this.chosen);
  }

  #unitIn(text: string | undefined): WeightUnit | undefined {
    if (!this.#units.has(text)) this.#units.set(text, unitIn(text));
    return this.#units.get(text);
  }
}

/** Tells whether this is the first time that it is asked. */
function askForUnit({ questions }: Findings, chosen: ImportChoices['weightUnit']): boolean {
  if (questions.some(({ choice }) => choice === 'weightUnit')) return false;
  questions.push({
    choice: 'weightUnit',
    message: msg('The file does not say what unit its weights are in. Which is it?'),
    answers: [
      ...WEIGHT_UNITS.map((unit) => ({ value: unit, label: unit })),
      { value: 'none', label: msg('Leave the weights out') },
    ],
    answer: chosen ?? 'none',
  });
  return true;
}
