import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import type { ShopInfo } from '@shared/api/store/settings';
import { msg, type Phrase } from '@shared/words/phrase';

interface SettingsPage {
  path: string;
  name: Phrase;
  load: () => Promise<{ default: ComponentType }>;
  /** Left out, every shop needs the page. One that is not listed still opens by its address. */
  isNeededBy?: (shop: ShopInfo) => boolean;
}

/** A line here gives a page its route and its place in the list beside the pages. */
const SETTINGS_PAGES: SettingsPage[] = [
  {
    path: '/admin/settings',
    name: msg('General'),
    load: () => import('@renderer/features/admin/settings/pages/general-page'),
  },
  {
    path: '/admin/settings/selling',
    name: msg('Ways of selling'),
    load: () => import('@renderer/features/admin/settings/pages/selling-page'),
  },
  {
    path: '/admin/settings/tax',
    name: msg('Tax|settings page'),
    load: () => import('@renderer/features/admin/settings/pages/tax-page'),
  },
  {
    path: '/admin/settings/delivery',
    name: msg('Delivery|settings page'),
    load: () => import('./delivery-route'),
    isNeededBy: ({ sellsOn }) => sellsOn.web,
  },
  {
    path: '/admin/settings/payments',
    name: msg('Payments'),
    load: () => import('@renderer/features/admin/settings/pages/payments-page'),
    isNeededBy: ({ sellsOn, acceptsPayPal }) => sellsOn.web || sellsOn.kiosk || acceptsPayPal,
  },
  {
    path: '/admin/settings/invoices',
    name: msg('Invoices'),
    load: () => import('@renderer/features/admin/settings/pages/invoices-page'),
  },
  {
    path: '/admin/settings/orders',
    name: msg('Unpaid orders'),
    load: () => import('@renderer/features/admin/settings/pages/orders-page'),
    isNeededBy: ({ sellsOn }) => sellsOn.web || sellsOn.kiosk,
  },
  {
    path: '/admin/settings/stock',
    name: msg('Low stock|settings page'),
    load: () => import('@renderer/features/admin/settings/pages/stock-page'),
  },
  {
    path: '/admin/settings/email',
    name: msg('Email'),
    load: () => import('@renderer/features/admin/mail/mail-screen'),
  },
  {
    path: '/admin/settings/backups',
    name: msg('Backups'),
    load: () => import('@renderer/features/admin/backups/backups-screen'),
  },
  {
    path: '/admin/settings/security',
    name: msg('Security'),
    load: () => import('./security-route'),
  },
];

export const settingsPagesFor = (shop: ShopInfo): SettingsPage[] =>
  SETTINGS_PAGES.filter((page) => page.isNeededBy?.(shop) ?? true);

export const settingsRoutes: RouteObject[] = SETTINGS_PAGES.map(({ path, load }) => ({
  path,
  lazy: async () => ({ Component: (await load()).default }),
}));
