import type { Product, ProductUpdate, StaffProduct } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';
import { decimalsOf } from '@shared/money/money';
import { formatMoney, formatNumber } from '@shared/words/formats';
import { localeTag } from '@shared/words/locale';
import { say, t } from '@shared/words/say';
import { countBeforeSales, STOCK_NOTE } from '@renderer/entities/stock/stock-edits';
import { readNumber } from '@renderer/ui/forms/read-number';

/** How one column is edited in place. */
export interface CellKind {
  name: 'price' | 'countInStock';
  label: string;
  inputLabel: string;
  /** Says that it was saved. */
  saved: (typed: number, product: Product) => string;
  /** Shown with a clash. */
  note?: string;
  /** After the product's own path. */
  path: string;
  show: (value: number) => string;
  toText: (value: number) => string;
  /** A number, or what is wrong with the text. Nothing is rounded or cut to fit. */
  read: (text: string) => number | string;
  toUpdate: (value: number, loaded: StaffProduct) => ProductUpdate;
  /** What to save against once someone else has changed the product. */
  reload: (loaded: StaffProduct, latest: StaffProduct) => StaffProduct;
}

/** Spaces and currency signs are forgiven. Letters and sums are not guessed at. */
const readCell = (text: string, decimals: number): number =>
  /^[\d.,\s\p{Sc}]+$/u.test(text) ? readNumber(text, decimals) : NaN;

/** As it is typed: `1299.50`, or `1299,50`. */
const priceText = (price: number, decimals: number): string =>
  price.toLocaleString(localeTag(), {
    useGrouping: false,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

export const priceCell = (currency: string): CellKind => ({
  name: 'price',
  label: t('Price'),
  inputLabel: t('Price'),
  saved: () => t('Price updated'),
  path: '',
  show: (price) => formatMoney(price, currency),
  toText: (price) => (price ? priceText(price, decimalsOf(currency)) : ''),
  read(text) {
    const decimals = decimalsOf(currency);
    const price = readCell(text, decimals);
    if (Number.isNaN(price)) {
      return t(
        'Type a price, such as {example}. {currency} has {decimals, plural, =0 {no decimals} other {# decimals}}',
        { example: priceText(12.5, decimals), currency, decimals },
      );
    }
    return price > LIMITS.price
      ? t('A price may be up to {most}', { most: formatMoney(LIMITS.price, currency) })
      : price;
  },
  toUpdate: (price, loaded) => ({ price, loadedPrice: loaded.price }),
  reload: (_loaded, latest) => latest,
});

export const stockCell = (): CellKind => ({
  name: 'countInStock',
  label: t('Stock'),
  inputLabel: t('Count In Stock'),
  saved: (typed, { allowsBackorder, countInStock }) =>
    allowsBackorder && countInStock < typed
      ? t(
          'Stock updated. Orders come first, so {count, plural, one {# is} other {# are}} left to sell.',
          { count: countInStock },
        )
      : t('Stock updated'),
  note: say(STOCK_NOTE),
  path: '/stock',
  show: (count) => formatNumber(count),
  toText: String,
  read(text) {
    const count = readCell(text, 0);
    if (Number.isNaN(count)) return t('Type a whole number, 0 or more');
    return count > LIMITS.stock
      ? t('Stock may be up to {most, number}', { most: LIMITS.stock })
      : count;
  },
  toUpdate: (countInStock, loaded) => ({
    countInStock,
    loadedCountInStock: loaded.countInStock,
    loadedStockAdjustments: loaded.stockAdjustments,
  }),
  reload: (loaded, latest) => ({ ...latest, countInStock: countBeforeSales(loaded, latest) }),
});
