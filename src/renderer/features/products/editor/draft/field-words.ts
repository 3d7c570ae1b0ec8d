import type { ShopInfo } from '@shared/api/store/settings';
import { formatWeight } from '@shared/catalogue/weights';
import { formatDay, formatMoney, formatNumber, formatPercent } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { asText, asYesNo, type FormWords } from '@renderer/entities/edit/field-words';
import { STOCK_NOTE } from '@renderer/entities/stock/stock-edits';
import type { FamilyFields, VariantFields } from './family-draft';

export const familyWords = (): FormWords<FamilyFields> => ({
  name: asText(t('Name')),
  slug: asText(t('Slug')),
  brand: asText(t('Brand')),
  category: asText(t('Category')),
  description: asText(t('Description')),
  images: {
    label: t('Pictures'),
    show: (images) =>
      t('{count, plural, one {# picture} other {# pictures}}', { count: images.length }),
    pictures: (images) => images,
  },
});

export type Units = Pick<ShopInfo, 'currency' | 'country'>;

export const variantWords = ({ currency, country }: Units): FormWords<VariantFields> => ({
  price: {
    label: t('Price'),
    show: (price) => (price ? formatMoney(price, currency) : t('No price')),
  },
  countInStock: {
    label: t('Stock'),
    note: say(STOCK_NOTE),
    show: (count) => (count === null ? t('None') : formatNumber(count)),
  },
  lowStockThreshold: asText(t('Low stock at'), t("The shop's")),
  taxRate: {
    label: t('Tax rate'),
    show: (rate) => (rate === null ? t("The shop's") : formatPercent(rate)),
  },
  image: {
    label: t('Picture'),
    show: (image) => (image ? t('A new picture') : t('No picture')),
    pictures: (image) => [image],
  },
  sku: asText(t('SKU')),
  barcode: asText(t('Barcode')),
  isCounted: asYesNo(t('Keep track of stock')),
  isPublished: asYesNo(t('Published')),
  weight: {
    label: t('Weight'),
    show: (grams) => (grams ? formatWeight(grams, country) : t('No weight')),
  },
  allowsBackorder: asYesNo(t('Allow backorders')),
  expectedOn: { label: t('Expected on'), show: (day) => (day ? formatDay(day) : t('No date')) },
});
