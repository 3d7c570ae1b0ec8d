/**
 * Repeats a request at another origin and streams the answer back. This is Node's `fetch`, not
 * Electron's: it has no cache, no system proxy and no limit of six connections in the way.
 */
export async function forwardRequest(request: Request, origin: string): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const headers = new Headers(request.headers);
  // `fetch` would unpack a compressed answer and leave headers that say otherwise.
  headers.set('accept-encoding', 'identity');

  const response = await fetch(new URL(origin).origin + pathname + search, {
    method: request.method,
    headers,
    // Read whole, so that the server is told the length and can refuse by it.
    body: request.body && (await request.blob()),
    redirect: 'manual',
    signal: request.signal,
  });
  // The copy has headers that can be changed.
  return new Response(response.body, response);
}
