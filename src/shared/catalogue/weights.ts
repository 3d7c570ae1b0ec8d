import { keptByLocale } from '@shared/words/formats';

// Weights are kept in whole grams. Other units are only for people and their files.

const UNITS = {
  g: { grams: 1, decimals: 0, name: 'gram' },
  kg: { grams: 1000, decimals: 3, name: 'kilogram' },
  oz: { grams: 28.349523125, decimals: 2, name: 'ounce' },
  lb: { grams: 453.59237, decimals: 3, name: 'pound' },
} as const;

export type WeightUnit = keyof typeof UNITS;
export const WEIGHT_UNITS = Object.keys(UNITS) as WeightUnit[];

const WEIGH_IN_POUNDS = ['US', 'PR', 'GU', 'VI', 'AS', 'MP', 'LR', 'MM'];

/** The unit in which a country's shops weigh parcels. */
export const weightUnitOf = (country: string | null): 'kg' | 'lb' =>
  WEIGH_IN_POUNDS.includes(country ?? '') ? 'lb' : 'kg';

/** Whatever weighs anything weighs at least a gram, since zero stands for "not known". */
export const toGrams = (amount: number, unit: WeightUnit): number =>
  amount > 0 ? Math.max(Math.round(amount * UNITS[unit].grams), 1) : 0;

/** With the fewest decimals that give the same grams again, so that 1 lb does not come back as 1.001. */
export function fromGrams(grams: number, unit: WeightUnit): number {
  const { grams: each, decimals: most } = UNITS[unit];
  const roundedTo = (decimals: number): number => Number((grams / each).toFixed(decimals));
  let decimals = 0;
  while (decimals < most && toGrams(roundedTo(decimals), unit) !== grams) decimals += 1;
  return roundedTo(decimals);
}

const weightFormat = keptByLocale(
  (tag, unit: string) =>
    new Intl.NumberFormat(tag, { style: 'unit', unit, maximumFractionDigits: 3 }),
);

/** `1.25 kg`, or `1,25 kg`. */
const formatWeightIn = (grams: number, unit: WeightUnit): string =>
  weightFormat(UNITS[unit].name).format(fromGrams(grams, unit));

/** As the shop's country would say it: `250 g` and `1.25 kg`, or `8 oz` and `2.5 lb`. */
export function formatWeight(grams: number, country: string | null): string {
  const unit = weightUnitOf(country);
  const small = unit === 'kg' ? 'g' : 'oz';
  return formatWeightIn(grams, grams < toGrams(1, unit) ? small : unit);
}
