export type ContentPolicy = Record<string, string[]>;

/** What the shop's pages may load. The desktop window gets exactly this. */
export const APP_POLICY: ContentPolicy = {
  'default-src': ["'none'"],
  'script-src': ["'self'"],
  // Ant Design writes its styles into the page.
  'style-src': ["'self'", "'unsafe-inline'"],
  // An imported product may keep its picture on another site.
  'img-src': ["'self'", 'data:', 'https:'],
  'font-src': ["'self'"],
  'connect-src': ["'self'"],
  'base-uri': ["'none'"],
  'form-action': ["'none'"],
  'frame-ancestors': ["'none'"],
};
