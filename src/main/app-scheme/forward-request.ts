import type { Send } from '../shop/shop-link';

/** Repeats a window's request elsewhere and streams the answer back. */
export async function forwardRequest(request: Request, send: Send): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const response = await send(pathname + search, {
    method: request.method,
    // `fetch` would unpack a compressed answer and leave headers that say otherwise.
    headers: { ...Object.fromEntries(request.headers), 'accept-encoding': 'identity' },
    // Read whole, so that the server is told the length and can refuse by it.
    body: request.body ? await request.arrayBuffer() : undefined,
    signal: request.signal,
  });
  // The copy has headers that can be changed.
  return new Response(response.body, response);
}
