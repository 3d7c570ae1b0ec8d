import type { DataRouter } from 'react-router-dom';
import { loadCatalogue, type CataloguePart } from '@shared/words/catalogue';
import { localeTag, setLocale, type Locale } from '@shared/words/locale';
import { t } from '@shared/words/say';
import { shopQuery } from '@renderer/entities/shop/shop-api';
import { queryClient } from '@renderer/lib/http/query-client';
import { isStaff, session } from '@renderer/lib/identity/session';
import { thisDevice } from '@renderer/lib/identity/this-device';
import { redrawCarryingOver } from '@renderer/lib/language/carry-over';
import { chosenLanguage, storeLocale } from '@renderer/lib/language/choices';
import { platform } from '@renderer/lib/platform/current';
import { createStore } from '@renderer/lib/state/store';
import { toast } from '@renderer/lib/state/toast';
import { ANTD_LOCALES, type AntdLocale } from './antd-locales';

/** The screens are drawn anew whenever `key` changes. */
export const shownLanguage = createStore<{ key: string; antd?: AntdLocale }>({ key: '' });

/** False while the screens wait for their words: the store's, or those of whoever just signed in. */
export const hasStoresWords = createStore(false);

const OWNERS_ROUTES = /^#\/(setup|pair|connect|help|kiosk|board|driver)/;

/** After this, a page in another language is better than none. */
const PATIENCE_MS = 5000;

function answeredLocale(): Locale | undefined {
  const shop = queryClient.getQueryData(shopQuery.queryKey);
  return shop && { language: shop.language, country: shop.country };
}

function wantedLocale(): Locale {
  const store = storeLocale.get();
  return { language: ownLanguage() ?? store.language, country: store.country };
}

function ownLanguage(): Locale['language'] | null | undefined {
  if (thisDevice?.kind === 'board') return null;
  return isStaff(session.get().user) && !thisDevice
    ? session.get().user?.language
    : chosenLanguage.get();
}

function wantedParts(): CataloguePart[] {
  const isNew = queryClient.getQueryData(shopQuery.queryKey)?.needsSetup;
  const isShopper = !isStaff(session.get().user) && !thisDevice && !platform.computer && !isNew;
  return isShopper && !OWNERS_ROUTES.test(location.hash) ? ['shop'] : ['shop', 'back-office'];
}

function wantedKey(): string {
  const locale = wantedLocale();
  // English is whole without its parts.
  return locale.language === 'en' ? 'en' : [localeTag(locale), ...wantedParts()].join(' ');
}

const isShown = (): boolean => shownLanguage.get().key.startsWith(wantedKey());

async function showWantedLanguage(): Promise<void> {
  if (isShown()) return;
  const [locale, key] = [wantedLocale(), wantedKey()];
  const [antd] = await Promise.all([
    ANTD_LOCALES[locale.language](),
    loadCatalogue(locale.language, wantedParts()),
  ]);
  if (key !== wantedKey() || isShown()) return;
  setLocale(locale);
  document.documentElement.lang = localeTag(locale);
  redrawCarryingOver(() => shownLanguage.set({ key, antd }));
  // Answers hold the server's words too.
  void queryClient.invalidateQueries();
}

/** If the words cannot be fetched, the page stays in the language that it has. */
const show = (): Promise<unknown> =>
  Promise.race([
    showWantedLanguage().catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);

function showChosenLanguage(): void {
  showWantedLanguage().catch(() => {
    if (chosenLanguage.get()) toast.error(t('This language cannot be loaded at the moment.'));
  });
}

function holdScreensForWords(): void {
  hasStoresWords.set(false);
  void show().then(() => hasStoresWords.set(true));
}

/** Takes over the language and country that the server last gave. */
export function adoptStoresLocale(): void {
  const locale = answeredLocale();
  if (locale) storeLocale.set(locale);
}

function followUsers(): void {
  let userId = session.get().user?._id;
  session.subscribe(() => {
    const previousId = userId;
    userId = session.get().user?._id;
    // Or the back office would show in English until its part of the catalogue has arrived.
    const isStaffArriving = userId !== previousId && isStaff(session.get().user);
    if (isStaffArriving && hasStoresWords.get() && !isShown()) holdScreensForWords();
    else void show();
  });
}

/** Resolves once the page can be drawn in the language that it last had. */
export async function followLanguage(router: DataRouter): Promise<void> {
  followUsers();
  chosenLanguage.subscribe(showChosenLanguage);
  storeLocale.subscribe(() => void show());
  const stopWaiting = queryClient.getQueryCache().subscribe(() => {
    if (!answeredLocale()) return;
    stopWaiting();
    adoptStoresLocale();
    holdScreensForWords();
  });
  // Drawing anew empties a form, so someone else's change waits for the next screen.
  let { pathname } = router.state.location;
  router.subscribe(({ location }) => {
    if (location.pathname !== pathname) adoptStoresLocale();
    pathname = location.pathname;
  });
  await show();
}
