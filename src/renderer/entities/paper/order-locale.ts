import type { Order } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import { loadCatalogue } from '@shared/words/catalogue';
import type { Locale } from '@shared/words/locale';

/** What a customer gets is in their order's language, whoever prints it. */
export const localeOf = ({ language }: Pick<Order, 'language'>, { country }: ShopInfo): Locale => ({
  language,
  country,
});

export async function loadLanguagesOf(orders: Pick<Order, 'language'>[]): Promise<void> {
  const languages = [...new Set(orders.map((order) => order.language))];
  await Promise.all(languages.map((language) => loadCatalogue(language, ['shop', 'back-office'])));
}
