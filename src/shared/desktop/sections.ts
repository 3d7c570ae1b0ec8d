import type { Role } from '@shared/api/people/users';
import type { ShopInfo } from '@shared/api/store/settings';
import { msg, type Phrase } from '@shared/words/phrase';

/** How a store sells, and whether it has a van, web orders that are collected, and invoices. */
export type StoreWays = ShopInfo['sellsOn'] & { van: boolean; pickup: boolean; invoices: boolean };

export const waysOf = ({ sellsOn, hasVan, deliveryKinds, usesInvoices }: ShopInfo): StoreWays => ({
  ...sellsOn,
  van: hasVan,
  pickup: sellsOn.web && deliveryKinds.includes('pickup'),
  invoices: usesInvoices,
});

export interface Section {
  label: Phrase;
  path: string;
  /** How the paths of its other screens start. */
  alsoAt?: readonly string[];
  isForStaff?: boolean;
  /** Opens it in the desktop app, with Ctrl or Cmd. */
  key?: string;
  /** Hidden unless the store has one of these. */
  needs?: readonly (keyof StoreWays)[];
}

/** The parts of the workspace, as the sidebar, the palette and the native menu offer them. */
export const SECTIONS = {
  dashboard: { label: msg('Dashboard'), path: '/admin/dashboard', key: '1' },
  orders: {
    label: msg('Orders'),
    path: '/admin/orderlist',
    key: '2',
    alsoAt: ['/admin/order/', '/admin/orders/', '/admin/quotes'],
    isForStaff: true,
  },
  // A kiosk's orders and the web shop's pickups are paid and handed over there.
  counter: {
    label: msg('Counter'),
    path: '/admin/counter',
    key: '3',
    isForStaff: true,
    needs: ['counter', 'kiosk', 'pickup'],
  },
  scan: { label: msg('Scan'), path: '/admin/scan', key: '4', isForStaff: true, needs: ['web'] },
  runs: { label: msg('Van runs'), path: '/admin/runs', isForStaff: true, needs: ['van'] },
  invoices: {
    label: msg('Invoices'),
    path: '/admin/invoices',
    isForStaff: true,
    needs: ['invoices'],
  },
  customers: { label: msg('Customers'), path: '/admin/customers', isForStaff: true },
  products: {
    label: msg('Products'),
    path: '/admin/productlist',
    key: '5',
    alsoAt: ['/admin/product/', '/admin/import', '/admin/pictures'],
    isForStaff: true,
  },
  stock: { label: msg('Stock|screen'), path: '/admin/stock', key: '6', isForStaff: true },
  discounts: { label: msg('Discounts'), path: '/admin/discounts' },
  reviews: { label: msg('Reviews'), path: '/admin/reviews', needs: ['web'] },
  reports: { label: msg('Reports'), path: '/admin/reports', key: '7', isForStaff: true },
  activity: { label: msg('Activity'), path: '/admin/activity', isForStaff: true },
  users: { label: msg('Users'), path: '/admin/userlist', alsoAt: ['/admin/user/'] },
  devices: { label: msg('Devices'), path: '/admin/devices', alsoAt: ['/admin/kiosk'] },
  settings: { label: msg('Settings'), path: '/admin/settings', key: ',' },
} as const satisfies Record<string, Section>;

export type SectionName = keyof typeof SECTIONS;

const NAMES = Object.keys(SECTIONS) as SectionName[];

/** Those that the role may open and the store has a use for. */
export function sectionsFor(role: Role | undefined, ways: StoreWays): SectionName[] {
  return NAMES.filter((name) => {
    const { isForStaff, needs }: Section = SECTIONS[name];
    const isAllowed = role === 'admin' || (role === 'staff' && isForStaff);
    return isAllowed && (needs?.some((way) => ways[way]) ?? true);
  });
}

export function sectionAt(pathname: string): SectionName | undefined {
  return NAMES.find((name) => {
    const { path, alsoAt = [] }: Section = SECTIONS[name];
    return [path, ...alsoAt].some((start) => pathname.startsWith(start));
  });
}

interface Task {
  label: Phrase;
  path: string;
  isForStaff?: boolean;
}

const TASKS: Task[] = [
  { label: msg('New order'), path: '/admin/orders/new', isForStaff: true },
  { label: msg('Receive stock'), path: '/admin/stock?task=receive', isForStaff: true },
  { label: msg('Count stock'), path: '/admin/stock?task=count', isForStaff: true },
  { label: msg('Shelf labels'), path: '/admin/stock?task=labels', isForStaff: true },
  { label: msg('End of day'), path: '/admin/reports', isForStaff: true },
  { label: msg('Import products'), path: '/admin/import' },
  { label: msg('Add pictures'), path: '/admin/pictures' },
];

/** Work that people look for by its own name, and not by its section's. */
export const tasksFor = (role: Role): Task[] =>
  TASKS.filter(({ isForStaff }) => role === 'admin' || isForStaff);

export const SHOP_KEY = '9';

export const MANUAL_ROUTE = '/admin/help';
/** The same without the workspace, which needs neither a user nor a running shop. */
export const PLAIN_MANUAL_ROUTE = '/help';
