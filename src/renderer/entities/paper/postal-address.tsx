import type { ReactNode } from 'react';
import { printAddress } from '@shared/addresses/print-address';
import type { OrderAddress } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import { t } from '@shared/words/say';

/** Each country draws some Chinese characters its own way, and a font goes by the language. */
const LANGUAGES: [language: string, countries: string[], script?: RegExp][] = [
  ['ja', ['JP'], /[\p{sc=Hiragana}\p{sc=Katakana}]/u],
  ['ko', ['KR'], /\p{sc=Hangul}/u],
  ['zh-Hant', ['TW', 'HK', 'MO']],
  ['zh-Hans', ['CN']],
];

export function linesOf(address: OrderAddress, shop: ShopInfo): string[] {
  const lines = printAddress(address, shop.country);
  // Bare, the number could pass for a postal code.
  return address.phone ? [...lines, t('Tel. {phone}', { phone: address.phone })] : lines;
}

export function PostalAddress(props: { address: OrderAddress; lines: string[] }): ReactNode {
  const { address, lines } = props;
  const [language] =
    LANGUAGES.find(
      ([, countries, script]) =>
        countries.includes(address.countryCode ?? '') || script?.test(lines.join(' ')),
    ) ?? [];
  return (
    <address lang={language}>
      {lines.map((line, index) => (
        <p key={index} dir="auto">
          {line === address.fullName ? <strong>{line}</strong> : line}
        </p>
      ))}
    </address>
  );
}
