import { messageSchema } from '@shared/schemas/fields';
import { accountOf } from '../http/access';
import type { Api } from '../http/api';
import type { Shop } from '../shop';
import { removeSamples } from './remove-samples';

export function sampleRoutes(app: Api, shop: Shop): void {
  app.delete(
    '/api/samples',
    {
      config: { access: 'admin' },
      schema: {
        summary: "Remove the demo shop's products, orders and customers",
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await removeSamples(shop, accountOf(request));
      return { message: 'Samples removed' };
    },
  );
}
