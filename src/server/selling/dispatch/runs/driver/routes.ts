import {
  driverRunSchema,
  pairedPhoneSchema,
  phoneCodeSchema,
  tickBody,
} from '@shared/api/delivery/runs';
import { pairBody } from '@shared/api/people/devices';
import { idParams, messageSchema } from '@shared/api/rules/fields';
import { msg } from '@shared/words/phrase';
import { callerAddressOf } from '@server/platform/access/caller-address';
import { accountOf, driverOf } from '@server/platform/access/callers';
import type { ListeningContext } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { getDriverRun, storeTick } from './driver-run';
import { issuePhoneCode, pairPhone, unpairPhone } from './pair-phone';

export function driverRoutes(app: Api, shop: ListeningContext): void {
  app.post(
    '/api/runs/:id/pairing-codes',
    {
      config: { access: 'staff' },
      schema: {
        summary: "Make a short-lived code that pairs the driver's phone with this run",
        params: idParams,
        response: { 201: phoneCodeSchema },
      },
    },
    async (request, reply) =>
      reply.status(201).send(await issuePhoneCode(shop, request.params.id, accountOf(request))),
  );

  app.delete(
    '/api/runs/:id/phone',
    {
      config: { access: 'staff' },
      schema: {
        summary: "End the access of the run's phone, and its pairing code",
        params: idParams,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await unpairPhone(shop, request.params.id, accountOf(request));
      return { message: msg('Phone unpaired') };
    },
  );

  app.post(
    '/api/driver/pair',
    {
      config: { access: 'public' },
      schema: {
        summary: "Trade a run's pairing code for the token of its driver",
        body: pairBody,
        response: { 201: pairedPhoneSchema },
      },
    },
    async (request, reply) => {
      const driver = await pairPhone(shop, request.body.code, callerAddressOf(request));
      return reply.status(201).send({ token: driver.token, run: await getDriverRun(shop, driver) });
    },
  );

  app.get(
    '/api/driver/run',
    {
      config: { access: 'driver' },
      schema: { summary: "The stops of the phone's run", response: { 200: driverRunSchema } },
    },
    (request) => getDriverRun(shop, driverOf(request)),
  );

  app.put(
    '/api/driver/stops/:id',
    {
      config: { access: 'driver' },
      schema: {
        summary: "Tick off an order's stop, or take the tick back",
        params: idParams,
        body: tickBody,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await storeTick(shop, driverOf(request), request.params.id, request.body);
      return { message: msg('Saved') };
    },
  );
}
