import type { Input } from 'electron';
import type { Send } from '../shop/shop-link';

/** Sends every request as the device, whatever Authorization the page gave it. */
export function asDevice(send: Send, token: () => string): Send {
  return (path, request) => {
    const headers = new Headers(request.headers);
    headers.set('authorization', `Bearer ${token()}`);
    return send(path, { ...request, headers: Object.fromEntries(headers) });
  };
}

/** Typing and scanning go through. Control with Alt is how Windows reports AltGr, which types. */
export function isShortcut(input: Pick<Input, 'key' | 'control' | 'alt' | 'meta'>): boolean {
  const { key, control, alt, meta } = input;
  return meta || control !== alt || /^(F\d+|Browser\w+|ContextMenu)$/.test(key);
}
