import type { Bridge } from '@shared/desktop/bridge';
import { waysOf } from '@shared/desktop/sections';
import { currentLocale } from '@shared/words/locale';
import { shopQuery } from '@renderer/entities/shop/shop-api';
import { queryClient } from '@renderer/lib/http/query-client';
import { session } from '@renderer/lib/identity/session';
import { shownLanguage } from '../language/follow-language';

/** Keeps the desktop's menus and dialogs in the window's language, and true to its user and store. */
export function followMenus(bridge: Pick<Bridge, 'describeWindow'>): void {
  let told = '';
  function tell(): void {
    const shop = queryClient.getQueryData(shopQuery.queryKey);
    const facts = {
      locale: currentLocale(),
      role: session.get().user?.role ?? null,
      sellsOn: shop ? waysOf(shop) : null,
    };
    if (told === JSON.stringify(facts)) return;
    told = JSON.stringify(facts);
    void bridge.describeWindow(facts);
  }
  session.subscribe(tell);
  shownLanguage.subscribe(tell);
  queryClient.getQueryCache().subscribe(tell);
  tell();
}
