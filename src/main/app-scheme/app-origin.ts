import type { CustomScheme } from 'electron';

/** The window's origin has no port in it, so its storage, and the cart, outlive a change of port. */
export const APP_ORIGIN = 'app://shopdesk';
export const APP_PAGE = `${APP_ORIGIN}/`;

export const APP_SCHEME: CustomScheme = {
  scheme: 'app',
  privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
};

/** Node gives "null" as the `origin` of a scheme that it does not know. */
export function hasAppOrigin(url: URL): boolean {
  return `${url.protocol}//${url.host}` === APP_ORIGIN;
}

export function isAppPage(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && hasAppOrigin(url) && url.pathname === '/';
}
