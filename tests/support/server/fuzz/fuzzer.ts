import fc from 'fast-check';
import { ERROR_STATUSES } from '@shared/api/rules/errors';
import { importApi } from '../../catalogue/sheets/import-api';
import { formOf, startFilledShop } from './filled-shop';
import { garble, mutate } from './mutate';
import { recipesFor } from './recipes';
import { readRoutes, type Route } from './routes';
import { chance, drawing, fitting, Real, type Knowledge } from './values';

/** How a call is made: to succeed, with values at the schema's edges, or against the schema. */
export type Manner = 'usual' | 'odd' | 'broken' | 'garbled' | 'by anyone';

const ADMITTED = { public: 'visitor', account: 'customer', payer: 'customer' };
const KINDS = {
  deliveryMethodId: 'delivery-methods',
  zoneId: 'delivery-zones',
  batchId: 'batches',
  customerId: 'customers',
  otherId: 'customers',
  familyId: 'families',
  productIds: 'products',
  _id: 'products',
};

/** Calls a filled shop's routes, and keeps each answer that is not a success or a clear refusal. */
export async function startFuzzer(seed: number) {
  const draw = drawing(seed);
  const shop = await startFilledShop(draw);
  const routes = await readRoutes(shop.visitor);
  for (const route of routes) shop.fence.inspect(route);
  const recipes = recipesFor(shop, draw);
  const seen = new Map<string, string[]>();
  const faults: string[] = [];
  await shop.reopen();

  function knowledgeOf({ template }: Route): Knowledge {
    const subject = shop.kinds.find((kind) => template.startsWith(`/api/${kind}`));
    return {
      kindAt: (place) => (/^ids?$/.test(place.at(-1)) ? subject : KINDS[place.at(-1)]),
      seen: (field) => seen.get(field) ?? [],
    };
  }

  function remember(field: string, value: unknown): unknown {
    if (typeof value === 'string' && field !== 'token') {
      seen.set(field, [value, ...(seen.get(field) ?? []).slice(0, 4)]);
    }
    return value;
  }

  /** Puts real ids in, and takes out whatever could send the server elsewhere. */
  async function settle(value) {
    if (value instanceof Real) return shop.idOf(value.kind);
    if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value;
    const entries = [];
    for (const [key, inner] of Object.entries(value)) {
      entries.push([key, shop.fence.pin(key, await settle(inner))]);
    }
    return Array.isArray(value) ? entries.map(([, it]) => it) : Object.fromEntries(entries);
  }

  /** What a recipe made serves until a call uses it up, or another route is called. */
  let prepared: { route: Route; parts: object } | null = null;
  async function prepare(route: Route) {
    if (prepared?.route !== route)
      prepared = { route, parts: (await recipes[route.name]?.()) ?? {} };
    return prepared.parts;
  }

  async function call(route: Route, manner: Manner): Promise<number> {
    const input = draw(fitting(route.input, manner === 'odd' ? 30 : 0, knowledgeOf(route)));
    const { url = shop.server.url, token = undefined, ...parts } = await prepare(route);
    for (const [part, fields] of Object.entries(parts)) input[part] = { ...input[part], ...fields };
    if (manner === 'broken') mutate(input, draw);

    const usual =
      route.access === 'device' ? route.devices[0] : (ADMITTED[route.access] ?? 'admin');
    const caller = manner === 'by anyone' ? draw(fc.constantFrom(...shop.callerNames)) : usual;
    const bearer = (caller === usual && token) || (await shop.tokenOf(caller));
    const settled = await settle(input);
    const { path, ...request } = await requestOf(route, settled, bearer);
    if (manner === 'garbled') garble(request, draw);

    const answer = await fetch(url + path, request);
    const body = await readAnswer(answer, remember);
    remember('cursor', /cursor=([\w-]+)/.exec(answer.headers.get('link'))?.[1]);
    if (!answer.ok && !isClearRefusal(answer.status, body)) {
      const sent = JSON.stringify(settled).slice(0, 1500);
      faults.push(`${route.name} by ${caller}, ${manner}: ${answer.status} for ${sent}`);
    }
    // An import works on after its answer, and would refuse the next.
    if (['previewing', 'importing'].includes(body?.status)) await importApi(shop.admin).settled();
    if (answer.ok && route.method !== 'GET') prepared = null;
    if (answer.status === 401) shop.forgetCaller(caller);
    if (answer.ok && route.method !== 'GET' && route.name.endsWith('/settings'))
      await shop.reopen();
    // Now and then the throttles forget, and orders and links expire.
    if (answer.status === 429 || (manner !== 'usual' && draw(chance(1)))) shop.skipMinutes(20);
    return answer.status;
  }

  const shuffled = () => draw(fc.shuffledSubarray(routes, { minLength: routes.length }));
  return { shop, routes, shuffled, call, faults };
}

async function requestOf(route: Route, { path, query, header, body }, token?: string) {
  const encode = (value) =>
    encodeURIComponent(
      (typeof value === 'string' ? value : `${JSON.stringify(value)}`).toWellFormed(),
    );
  const search = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().map((value) => `${name}=${encode(value)}`),
  );
  const headers = Object.fromEntries(
    Object.entries(header).map(([name, it]) => [name, encode(it)]),
  );
  if (token) headers.authorization = `Bearer ${token}`;
  // A dot or two would take the call to another route.
  const filled = route.template.replace(/\{(\w+)\}/g, (_, name) =>
    encode(path[name]).replace(/^\.+$/, '$&-'),
  );
  const request = { method: route.method, path: `${filled}?${search.join('&')}`, headers };
  if (body === undefined || route.method === 'GET') return request;

  const content =
    route.isUpload && body?.file instanceof Uint8Array
      ? new Response(formOf(body.file))
      : Response.json(body);
  headers['content-type'] = content.headers.get('content-type');
  return { ...request, body: Buffer.from(await content.arrayBuffer()) };
}

async function readAnswer(answer: Response, onField) {
  const type = answer.headers.get('content-type') ?? '';
  if (type.includes('event-stream')) return answer.body.cancel();
  const text = await answer.text();
  // The description of the API holds no value of the shop's.
  const isOfTheShop = answer.ok && !answer.url.includes('openapi');
  return type.includes('json') ? JSON.parse(text, isOfTheShop ? onField : undefined) : text;
}

/** A mail server's "no" is passed on as a 503. Nothing else from 500 up is any answer to input. */
function isClearRefusal(status: number, body): boolean {
  const isOurs = ERROR_STATUSES[body?.code] === status && body.message?.length > 0;
  return isOurs && (status < 500 || body.code === 'mail_not_sent');
}
