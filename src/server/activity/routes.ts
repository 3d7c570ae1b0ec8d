import { z } from 'zod';
import { activityListQuery, activitySchema } from '@shared/schemas/activity';
import { accountOf } from '../http/access';
import type { Api } from '../http/api';
import { withPageHeaders } from '../http/page-headers';
import type { Shop } from '../shop';
import { listActivity } from './activity-log';

export function activityRoutes(app: Api, shop: Shop): void {
  app.get(
    '/api/activity',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Who did what, newest first. Only admins see users and settings',
        querystring: activityListQuery,
        response: { 200: z.array(activitySchema) },
      },
    },
    async (request, reply) => {
      const page = await listActivity(shop.db.read, accountOf(request).role, request.query);
      return withPageHeaders(reply, page);
    },
  );
}
