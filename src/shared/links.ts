/** The page that lets the holder of the token see and pay one order, from the server's root. */
export function payLinkPath(orderId: string, token: string): string {
  return `/#/pay/${encodeURIComponent(orderId)}?token=${encodeURIComponent(token)}`;
}

/** The first-run screen, from the server's root. */
export function setupLinkPath(token: string): string {
  return `/#/setup?token=${encodeURIComponent(token)}`;
}
