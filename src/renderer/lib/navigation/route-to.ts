import { orderLinkPath } from '@shared/text/links';

/** Opens the workspace where its user left off. */
export const WORKSPACE_ROUTE = '/admin';

export const isInWorkspace = (pathname: string): boolean =>
  pathname.startsWith(`${WORKSPACE_ROUTE}/`);

export const DESK_ROUTE = '/admin/orderlist';

/** The order desk with a tab, a search or an open order. */
export const deskRoute = (params: Record<string, string> | URLSearchParams): string =>
  `${DESK_ROUTE}?${new URLSearchParams(params).toString()}`;

export const NEW_ORDER_ROUTE = '/admin/orders/new';

/** An order's page in the workspace. */
export const orderRoute = (id: string): string => `/admin/order/${encodeURIComponent(id)}`;

/** The same in the shop, for its buyer, or for whoever has the token of its link. */
export const ownOrderRoute = (id: string, token?: string): string =>
  orderLinkPath(id, token).replace('/#', '');

/** Without a variant, a family's page opens on the cheapest in stock. */
export function productRoute(slug: string, variantId?: string): string {
  const search = variantId ? `?variant=${encodeURIComponent(variantId)}` : '';
  return `/product/${encodeURIComponent(slug)}${search}`;
}

export const productEditRoute = (id: string): string =>
  `/admin/product/${encodeURIComponent(id)}/edit`;

export const ledgerRoute = (id: string): string =>
  `/admin/stock?task=ledger&product=${encodeURIComponent(id)}`;

/** The sign-in screen, which afterwards leads to the given route. */
export function signInRoute(redirect: string): string {
  // A slash is legal in a query, and easier to read.
  return `/signin?redirect=${encodeURIComponent(redirect).replaceAll('%2F', '/')}`;
}
