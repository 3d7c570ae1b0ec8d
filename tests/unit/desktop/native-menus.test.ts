import type { EditFlags, MenuItemConstructorOptions as MenuItem } from 'electron';
import { expect, test, vi } from 'vitest';
import { loadCatalogue } from '@shared/words/catalogue';
import { inLocale } from '@shared/words/locale';
import type { MenuOptions } from '../../../src/main/background/menus/menu-options';
import { menuTemplate } from '../../../src/main/background/menus/menu-template';
import { systemLocale } from '../../../src/main/profile/language';
import { contextMenuTemplate } from '../../../src/main/window/staff/context-menu';

function menuItems(options: Partial<MenuOptions>): MenuItem[] {
  const usual = {
    role: 'admin',
    sellsOn: { web: true, counter: true, kiosk: true, van: false, pickup: false },
    isShopReady: true,
    computer: { store: null, board: 'closed', startsAtLogin: false },
  };
  return menuTemplate({ ...usual, ...options } as MenuOptions).flatMap((menu) => [
    menu,
    ...((menu.submenu ?? []) as MenuItem[]),
  ]);
}
const menuRoles = (options: Partial<MenuOptions>) => menuItems(options).map(({ role }) => role);
const menuLabels = (options: Partial<MenuOptions>) => menuItems(options).map(({ label }) => label);

test('each role is offered its own work', () => {
  const some = ['Shop', 'Orders', 'Print…', 'End of Day', 'Users', 'Import Products…', 'Restore…'];
  const offered = (role: MenuOptions['role']) =>
    some.filter((label) => menuLabels({ role }).includes(label));
  expect(offered('admin')).toEqual(some);
  expect(offered('staff')).toEqual(['Shop', 'Orders', 'Print…', 'End of Day']);
  expect(offered('customer')).toEqual(['Shop']);
  expect(offered(null)).toEqual(['Shop', 'Restore…']);
});

test('a way of selling that is off leaves the menus', () => {
  const some = ['Counter', 'Scan', 'Van runs', 'Reviews', 'Start Kiosk…', 'Open Pickup Board'];
  const offered = (way: string) => {
    const sellsOn = {
      web: false,
      counter: false,
      kiosk: false,
      van: false,
      pickup: false,
      [way]: true,
    };
    return some.filter((label) => menuLabels({ sellsOn }).includes(label));
  };
  expect(offered('web')).toEqual(['Scan', 'Reviews']);
  expect(offered('pickup')).toEqual(['Counter', 'Open Pickup Board']);
  expect(offered('counter')).toEqual(['Counter']);
  expect(offered('van')).toEqual(['Van runs']);
  expect(offered('kiosk')).toEqual(['Counter', 'Start Kiosk…', 'Open Pickup Board']);
});

test('the manual opens even when the shop does not', () => {
  const navigate = vi.fn();
  for (const isShopReady of [true, false]) {
    const manual = menuItems({ navigate, isShopReady }).find(({ label }) => label === 'Manual');
    (manual.click as () => void)();
  }
  expect(navigate.mock.calls).toEqual([['/admin/help'], ['/help']]);
});

test('no item is left to Electron to name, and no two share a shortcut', async () => {
  await loadCatalogue('de');
  const items = inLocale({ language: 'de', country: 'DE' }, () => menuItems({ isMac: true }));
  const unnamed = items.filter(({ label, type }) => !label && type !== 'separator');
  // The system gives that one the app's name.
  expect(unnamed.map(({ role }) => role)).toEqual(['appMenu']);
  expect(items).toContainEqual({ role: 'paste', label: 'Einfügen', enabled: true });
  const keys = items.flatMap(({ accelerator }) => accelerator ?? []);
  expect(keys).toEqual([...new Set(keys)]);
});

test("on its first run the app takes the first of the system's languages that it has", () => {
  expect(systemLocale(['xh-ZA', 'de-CH', 'en-GB']).language).toBe('de');
  expect(systemLocale([]).language).toBe('en');
});

test('only developers are offered the developer tools', () => {
  expect(menuRoles({ isMac: false, isDevelopment: true })).toContain('toggleDevTools');
  expect(menuRoles({ isMac: false, isDevelopment: false })).not.toContain('toggleDevTools');
});

test("on a Mac the app's own menu comes first, and elsewhere File has Quit", () => {
  expect(menuRoles({ isMac: true, isDevelopment: false })[0]).toBe('appMenu');
  expect(menuRoles({ isMac: false, isDevelopment: false })).toContain('quit');
});

test('a right click offers editing in a field, copying on a selection, and otherwise nothing', () => {
  const editFlags = { canPaste: true } as EditFlags;
  const offered = (isEditable: boolean, selectionText: string) =>
    contextMenuTemplate({ isEditable, selectionText, editFlags });
  expect(offered(true, '')).toContainEqual({ role: 'paste', label: 'Paste', enabled: true });
  expect(offered(false, 'Order 1001')).toEqual([{ role: 'copy', label: 'Copy' }]);
  expect(offered(false, '')).toEqual([]);
});
