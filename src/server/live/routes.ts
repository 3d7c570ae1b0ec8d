import type { z } from 'zod';
import { liveMessageSchema } from '@shared/schemas/live';
import { accountOf } from '../http/access';
import type { Api } from '../http/api';
import type { Shop } from '../shop';
import { LiveFeed } from './live-feed';

export function liveRoutes(app: Api, shop: Shop): LiveFeed {
  const feed = new LiveFeed(shop);
  // Open streams would keep the server from closing.
  app.addHook('preClose', () => feed.close());

  const eventData: z.ZodType = liveMessageSchema;
  app.get(
    '/api/live',
    {
      config: { access: 'staff' },
      exposeHeadRoute: false,
      schema: {
        summary: 'Server-sent events that say what has changed',
        response: { 200: { content: { 'text/event-stream': { schema: eventData } } } },
      },
    },
    async (request, reply) =>
      reply
        .type('text/event-stream')
        .headers({ connection: 'close', 'x-accel-buffering': 'no' })
        .send(await feed.open(accountOf(request))),
  );
  return feed;
}
