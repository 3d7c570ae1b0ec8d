import type { ComponentType } from 'react';
import type { NonIndexRouteObject, RouteObject } from 'react-router-dom';
import { DEVICE_KINDS } from '@shared/api/people/device-terms';
import { HomeScreen } from '@renderer/features/shop/catalogue/home-screen';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { WORKSPACE_ROUTE } from '@renderer/lib/navigation/route-to';
import { Loading } from '@renderer/ui/feedback/query-view';
import { Connected } from './connected';
import { settingsRoutes } from './back-office/settings/settings-pages';
import { CrashScreen, NotFoundScreen } from './gates/error-screens';
import {
  RequireAdmin,
  RequireShopper,
  RequireStaff,
  RequireUser,
  VisitorsOnly,
} from './gates/guards';
import { isAppRoute } from './gates/is-app-route';
import { OnlineSales } from './shop/online-sales';
import { Shell } from './shop/shell';
import { ShopGate } from './gates/shop-gate';

type Load = () => Promise<{ default: ComponentType }>;

/** What stands around several screens. Its code is fetched when it is first opened. */
const frame = (load: Load): Pick<NonIndexRouteObject, 'lazy'> => ({
  lazy: async () => ({ Component: (await load()).default }),
});

/** The same for a screen. */
const lazy = (path: string, load: Load): RouteObject => ({ path, ...frame(load) });

/** For the screens that ask for a password, or lead to one that does. */
function encryptedOnly(...children: RouteObject[]): RouteObject {
  return {
    lazy: async () => ({ Component: (await import('./gates/encrypted-only')).default }),
    children,
  };
}

const sellingOnline = (...children: RouteObject[]): RouteObject => ({
  Component: OnlineSales,
  children,
});

const publicRoutes: RouteObject[] = [
  sellingOnline(
    { path: '/', Component: HomeScreen },
    lazy('/search', () => import('@renderer/features/shop/catalogue/search/search-screen')),
    lazy('/product/:slug', () => import('./shop/product-route')),
    lazy('/cart', () => import('@renderer/features/shop/cart/cart-screen')),
    lazy('/guest', () => import('@renderer/features/shop/checkout/guest-screen')),
    // Placing the order asks for whatever checkout still lacks.
    lazy(
      '/placeorder',
      () => import('@renderer/features/shop/checkout/preview/place-order-screen'),
    ),
  ),
  lazy('/pay/:id', () => import('@renderer/features/shop/payment/pay-link-screen')),
  lazy('/your-order/:id', () => import('./order/linked-order-route')),
];

/** Open to the signed-in too, who may follow the link in a message. */
const forgottenPasswordRoutes = [
  lazy(
    '/forgot-password',
    () => import('@renderer/features/account/password-reset/forgot-password-screen'),
  ),
  lazy(
    '/reset-password',
    () => import('@renderer/features/account/password-reset/reset-password-screen'),
  ),
  lazy('/recover', () => import('@renderer/features/account/recovery/recover-screen')),
  lazy('/invitation', () => import('@renderer/features/account/invitation/invitation-screen')),
];

const visitorRoutes = [
  lazy('/signin', () => import('@renderer/features/account/sign-in/sign-in-screen')),
  sellingOnline(lazy('/signup', () => import('@renderer/features/account/sign-in/sign-up-screen'))),
];

const checkoutRoutes = [
  sellingOnline(
    lazy('/shipping', () => import('@renderer/features/shop/checkout/shipping/shipping-screen')),
    lazy('/delivery', () => import('@renderer/features/shop/checkout/delivery/delivery-screen')),
    lazy('/payment', () => import('@renderer/features/shop/checkout/payment-method-screen')),
  ),
];

const userRoutes = [
  lazy('/profile', () => import('@renderer/features/account/profile/profile-screen')),
  lazy('/order/:id', () => import('./order/order-route')),
  lazy('/orderhistory', () => import('@renderer/features/orders/history/order-history-screen')),
];

const staffRoutes = [
  lazy('/admin/orderlist', () => import('./back-office/screens/desk-route')),
  lazy('/admin/orders/new', () => import('@renderer/features/orders/new-order/new-order-screen')),
  lazy(
    '/admin/quotes',
    () => import('@renderer/features/orders/new-order/quotes/quote-list-screen'),
  ),
  lazy(
    '/admin/quotes/:id',
    () => import('@renderer/features/orders/new-order/quotes/quote-screen'),
  ),
  lazy('/admin/productlist', () => import('./back-office/screens/products-route')),
  lazy(
    '/admin/reports',
    () => import('@renderer/features/admin/reports/daily/daily-reports-screen'),
  ),
  lazy('/admin/customers', () => import('@renderer/features/customers/list/customer-list-screen')),
  lazy('/admin/customers/:id', () => import('@renderer/features/customers/record/customer-screen')),
  lazy('/admin/counter', () => import('./back-office/screens/counter-route')),
  lazy('/admin/stock', () => import('./back-office/screens/stock-route')),
  lazy('/admin/scan', () => import('@renderer/features/orders/ship-by-scan/scan-screen')),
  lazy('/admin/runs', () => import('@renderer/features/orders/runs/runs-screen')),
  lazy('/admin/runs/:id', () => import('@renderer/features/orders/runs/run-screen')),
  lazy('/admin/invoices', () => import('./back-office/screens/invoices-route')),
  lazy('/admin/kiosk', () => import('@renderer/features/devices/desktop-kiosk/kiosk-start-screen')),
  lazy('/admin/activity', () => import('@renderer/features/admin/activity/activity-screen')),
  lazy('/admin/help', () => import('@renderer/features/admin/help/manual-screen')),
  lazy('/admin/order/:id', () => import('./order/order-route')),
  lazy('/admin/profile', () => import('@renderer/features/account/profile/profile-screen')),
];

const adminRoutes = [
  lazy('/admin/dashboard', () => import('./back-office/screens/dashboard-route')),
  lazy(
    '/admin/product/:id/edit',
    () => import('@renderer/features/products/editor/product-edit-screen'),
  ),
  lazy('/admin/import', () => import('./back-office/screens/import-route')),
  lazy('/admin/pictures', () => import('@renderer/features/products/pictures/pictures-screen')),
  lazy('/admin/reviews', () => import('@renderer/features/shop/reviews/review-list-screen')),
  lazy(
    '/admin/discounts',
    () => import('@renderer/features/products/discounts/discount-list-screen'),
  ),
  lazy('/admin/userlist', () => import('@renderer/features/admin/users/user-list-screen')),
  lazy('/admin/user/:id/edit', () => import('@renderer/features/admin/users/user-edit-screen')),
  lazy('/admin/devices', () => import('@renderer/features/devices/overview/devices-screen')),
  {
    ...frame(() => import('./back-office/settings/settings-layout')),
    children: settingsRoutes,
  },
];

const mayRedirectTo = (target: string): boolean =>
  isAppRoute(target, [
    ...publicRoutes,
    ...forgottenPasswordRoutes,
    ...checkoutRoutes,
    ...userRoutes,
    { path: WORKSPACE_ROUTE },
    ...staffRoutes,
    ...adminRoutes,
  ]);

const shopRoutes: RouteObject[] = [
  ...publicRoutes,
  encryptedOnly(...forgottenPasswordRoutes, {
    element: <VisitorsOnly mayRedirectTo={mayRedirectTo} />,
    children: visitorRoutes,
  }),
  { Component: RequireShopper, children: checkoutRoutes },
  { Component: RequireUser, children: userRoutes },
  { path: '*', Component: NotFoundScreen },
];

const mayOpen = (route: string, isAdmin: boolean): boolean =>
  isAppRoute(route, isAdmin ? [...staffRoutes, ...adminRoutes] : staffRoutes);

const workspaceRoutes: RouteObject[] = [
  {
    path: WORKSPACE_ROUTE,
    async lazy(): Promise<Pick<RouteObject, 'element'>> {
      const { LastPlace } = await import('./back-office/workspace/last-place');
      return { element: <LastPlace mayOpen={mayOpen} /> };
    },
  },
  {
    ...frame(() => import('./back-office/workspace/workspace')),
    children: [
      {
        ErrorBoundary: CrashScreen,
        children: [...staffRoutes, { Component: RequireAdmin, children: adminRoutes }],
      },
    ],
  },
];

export const routes: RouteObject[] = [
  // These are needed most when there is no shop to be had.
  {
    HydrateFallback: Loading,
    ErrorBoundary: CrashScreen,
    children: [
      lazy('/connect', () => import('@renderer/features/devices/connect/connect-screen')),
      lazy('/help', () => import('@renderer/features/admin/help/manual-alone')),
      lazy('/driver', () => import('@renderer/features/devices/driver/driver-screen')),
    ],
  },
  {
    Component: ShopGate,
    HydrateFallback: Loading,
    ErrorBoundary: CrashScreen,
    children: [
      encryptedOnly(lazy('/setup', () => import('@renderer/features/admin/setup/setup-screen'))),
      lazy('/pair', () => import('@renderer/features/devices/pairing/pair-screen')),
      // A browser that is paired has the routes of `device-routes.tsx` instead.
      ...DEVICE_KINDS.map((path) => ({ path, element: <Redirect to="/pair" /> })),
      {
        Component: Connected,
        children: [
          // The inner boundaries leave header and sidebar in place, as a way out of a broken screen.
          { Component: Shell, children: [{ ErrorBoundary: CrashScreen, children: shopRoutes }] },
          { Component: RequireStaff, children: workspaceRoutes },
        ],
      },
    ],
  },
];
