/** The sign-in screen, which afterwards leads to the given route. */
export function signInPath(redirect: string): string {
  // A slash is legal in a query, and easier to read.
  return `/signin?redirect=${encodeURIComponent(redirect).replaceAll('%2F', '/')}`;
}
