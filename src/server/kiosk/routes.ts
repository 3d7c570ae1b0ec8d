import { idempotencyHeaders, messageSchema } from '@shared/schemas/fields';
import { boardSchema, kioskOrderBody, kioskSchema, phoneLinkSchema } from '@shared/schemas/kiosk';
import { orderAnswerSchema, orderSchema } from '@shared/schemas/orders';
import { pairedDeviceOf } from '../http/access';
import type { Api } from '../http/api';
import { repeatableOf } from '../idempotency';
import { viewOrder } from '../orders/order-view';
import type { Shop } from '../shop';
import { getKioskInfo } from './kiosk-info';
import { getOrderInHand, linkForPhone, placeKioskOrder, setOrderInHand } from './kiosk-order';
import { getBoard } from './pickup-board';

export function kioskRoutes(app: Api, shop: Shop): void {
  const config = { access: 'device', devices: ['kiosk'] } as const;

  app.get(
    '/api/kiosk',
    { config, schema: { summary: 'What a kiosk offers', response: { 200: kioskSchema } } },
    () => getKioskInfo(shop),
  );

  app.post(
    '/api/kiosk/orders',
    {
      config,
      schema: {
        summary: 'Place an order to be collected. It becomes the order in hand',
        headers: idempotencyHeaders,
        body: kioskOrderBody,
        response: { 201: orderAnswerSchema },
      },
    },
    async (request, reply) => {
      const kiosk = pairedDeviceOf(request);
      const repeatable = repeatableOf(request, kiosk.id);
      return reply.status(201).send(await placeKioskOrder(shop, kiosk, request.body, repeatable));
    },
  );

  app.get(
    '/api/kiosk/order',
    { config, schema: { summary: 'The order in hand', response: { 200: orderSchema } } },
    async (request) => viewOrder(shop.db.read, await getOrderInHand(shop, pairedDeviceOf(request))),
  );

  app.post(
    '/api/kiosk/order/pay-link',
    {
      config,
      schema: {
        summary: "An address that pays the order in hand from the customer's phone",
        response: { 201: phoneLinkSchema },
      },
    },
    async (request, reply) =>
      reply.status(201).send(await linkForPhone(shop, pairedDeviceOf(request))),
  );

  app.delete(
    '/api/kiosk/order',
    {
      config,
      schema: {
        summary: 'Let go of the order in hand. The order itself stays',
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await shop.db.write((tx) => setOrderInHand(tx, pairedDeviceOf(request), null));
      return { message: 'No order is in hand' };
    },
  );

  app.get(
    '/api/board',
    {
      config: { access: 'device', devices: ['board'] },
      schema: { summary: 'The numbers on the pickup board', response: { 200: boardSchema } },
    },
    () => getBoard(shop),
  );
}
