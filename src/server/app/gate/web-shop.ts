import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { browserPolicy, policyHeader } from '@shared/api/rules/content-policy';
import { LIMITS } from '@shared/api/rules/limits';
import { notFound } from '@server/platform/errors/refusal';
import type { Api } from '@server/platform/http/api';
import { PAGE_HEADERS } from '@server/platform/http/security-headers';
import { newToken } from '@server/platform/requests/tokens';
import { readSetting } from '@server/store/settings/stored-settings';
import type { Shop } from '../shop';

/** Serves the built renderer to browsers. */
export async function serveWebShop(app: Api, shop: Shop, rendererDir: string): Promise<void> {
  await app.register(fastifyStatic, { root: rendererDir, serve: false });
  const options = { config: { access: 'public' }, schema: { hide: true } } as const;

  app.get<{ Querystring: { driver?: unknown } }>('/', options, async ({ query }, reply) => {
    const page = await readFile(join(rendererDir, 'index.html'), 'utf8').catch(() => null);
    if (page === null) throw notFound('page');
    const nonce = newToken();
    // The page must load without the database too, since it is what says that the shop is down.
    const showsOutside = await readSetting(shop.db.read, 'showsOutsidePictures').catch(() => false);
    // Out of the store's reach, a phone that has dropped the driver's page must be able to open it again.
    if (query.driver)
      reply.header('cache-control', `private, max-age=${LIMITS.driverHours * 3600}`);
    return reply
      .type('text/html; charset=utf-8')
      .headers(PAGE_HEADERS)
      .header('content-security-policy', policyHeader(browserPolicy(nonce, showsOutside)))
      .send(page.replace('</head>', `<meta property="csp-nonce" nonce="${nonce}" /></head>`));
  });
  // A built file's name holds a digest of its content, so it never changes.
  app.get<{ Params: { '*': string } }>('/assets/*', options, (request, reply) =>
    reply.sendFile(`assets/${request.params['*']}`, { maxAge: '1y', immutable: true }),
  );
}
