import type { Variant } from '@shared/api/catalogue/products';
import { optionsOf, valueOf } from '@shared/catalogue/product-options';

/** Best first. */
const SUPPLY = ['available', 'backorder', 'sold-out'] as const;

export interface OptionChoice {
  value: string;
  /** What choosing this value selects. */
  variant: Variant;
  /** With the other options as they are, it is in stock, comes later, is sold out or is not made. */
  availability: (typeof SUPPLY)[number] | 'not-made';
}

export interface OptionGroup {
  name: string;
  selectedValue: string | undefined;
  choices: OptionChoice[];
}

export function supplyOf({ countInStock, allowsBackorder }: Variant): (typeof SUPPLY)[number] {
  if (countInStock > 0) return 'available';
  return allowsBackorder ? 'backorder' : 'sold-out';
}

const bySupply = (a: Variant, b: Variant): number =>
  SUPPLY.indexOf(supplyOf(a)) - SUPPLY.indexOf(supplyOf(b));

/** What a family's page opens on: the cheapest in stock, or else the cheapest that can be bought. */
export function defaultVariant(variants: Variant[]): Variant | undefined {
  return variants.toSorted((a, b) => bySupply(a, b) || a.price - b.price)[0];
}

/** Every option with every value. Each leads to a real variant, so no choice is a dead end. */
export function optionGroups(variants: Variant[], selected: Variant): OptionGroup[] {
  const options = optionsOf(variants);
  return options.map(({ name, values }) => {
    const otherNames = options.map((option) => option.name).filter((other) => other !== name);
    const differences = (variant: Variant): number =>
      otherNames.filter(
        (other) => valueOf(variant.options, other) !== valueOf(selected.options, other),
      ).length;
    // Best is the same other options; then what is in stock; then the fewest changes.
    const isBetter = (a: Variant, b: Variant): boolean => {
      if (differences(a) === 0 || differences(b) === 0) return differences(a) < differences(b);
      return (bySupply(a, b) || differences(a) - differences(b)) < 0;
    };

    const bestByValue = new Map<string, Variant>();
    for (const variant of variants) {
      const value = valueOf(variant.options, name);
      if (value === undefined) continue;
      const best = bestByValue.get(value);
      if (!best || isBetter(variant, best)) bestByValue.set(value, variant);
    }

    const inOrder = [...bestByValue].sort(([a], [b]) => values.indexOf(a) - values.indexOf(b));
    const choices = inOrder.map(([value, variant]): OptionChoice => {
      if (differences(variant) > 0) return { value, variant, availability: 'not-made' };
      return { value, variant, availability: supplyOf(variant) };
    });
    return { name, selectedValue: valueOf(selected.options, name), choices };
  });
}
