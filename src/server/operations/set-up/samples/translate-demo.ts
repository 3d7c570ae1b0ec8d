import type { Locale } from '@shared/words/locale';
import type { Demo, DemoFamily } from './demo-files';

/** A language that has no file of translations gets the English products. */
export function familiesIn({ families, translations }: Demo, { language }: Locale): DemoFamily[] {
  const translation = translations.get(language);
  if (!translation) return families;
  const term = (english: string): string => translation.terms[english] ?? english;
  return families.map((family) => ({
    ...family,
    ...translation.products[family.name],
    category: term(family.category),
    variants: family.variants.map((variant) => ({
      ...variant,
      options: Object.fromEntries(
        Object.entries(variant.options).map(([name, value]) => [term(name), term(value)]),
      ),
    })),
  }));
}

/** Those of the store's country, or else of the one where its language is most spoken. */
export function addressesIn({ addresses }: Demo, { language, country }: Locale): Demo['addresses'] {
  const inCountry = [country, new Intl.Locale(language).maximize().region]
    .map((code) => addresses.filter((address) => address.country === code))
    .find((found): found is Demo['addresses'] => found.length > 0);
  return inCountry ?? addresses;
}
