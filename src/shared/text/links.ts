/** The window's origin has no port in it, so its storage, and the cart, outlive a change of port. */
export const DESKTOP_ORIGIN = 'app://shopdesk';

/** The page that lets the holder of the token see and pay one order, from the server's root. */
export function payLinkPath(orderId: string, token: string): string {
  return `/#/pay/${encodeURIComponent(orderId)}?token=${encodeURIComponent(token)}`;
}

/** The first-run screen, from the server's root. */
export function setupLinkPath(token: string): string {
  return `/#/setup?token=${encodeURIComponent(token)}`;
}

/** An order's page, from the server's root. Without the token of a link, it asks its reader to sign in. */
export function orderLinkPath(orderId: string, token?: string): string {
  const id = encodeURIComponent(orderId);
  return token ? `/#/your-order/${id}?token=${encodeURIComponent(token)}` : `/#/order/${id}`;
}

/** The screen that takes a new password, with its code filled in, from the server's root. */
export function resetLinkPath(email: string, code: string): string {
  return `/#/reset-password?${new URLSearchParams({ email, code }).toString()}`;
}

/** The order history, which takes the code that proves an e-mail address, from the server's root. */
export function proofLinkPath(code: string): string {
  return `/#/orderhistory?code=${encodeURIComponent(code)}`;
}

/** The screen on which new staff choose their password, from the server's root. */
export function invitationLinkPath(code: string): string {
  return `/#/invitation?code=${encodeURIComponent(code)}`;
}

/** The screen that pairs a kiosk or board, from the server's root. Without a code it asks for one. */
export function pairLinkPath(code?: string): string {
  return code ? `/#/pair?code=${encodeURIComponent(code)}` : '/#/pair';
}

/** The screen that pairs a driver's phone with a run. Without a code it asks for one. */
export function driverLinkPath(code?: string): string {
  return code ? `/#/driver?code=${encodeURIComponent(code)}` : '/#/driver';
}

/** The same screen, on a page that the browser may keep. Each pairing gets a copy of its own. */
export const keptDriverPagePath = (pairing: number): string => `/?driver=${pairing}#/driver`;

/** Whether these paths can follow the address. */
export function isPublicUrl(address: string): boolean {
  const url = URL.canParse(address) ? new URL(address) : null;
  const isWeb = url?.protocol === 'https:' || url?.protocol === 'http:';
  return isWeb && !url.username && !url.password && !url.search && !url.hash;
}
