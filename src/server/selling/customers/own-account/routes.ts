import {
  addressBookBody,
  addressBookSchema,
  emailProofSchema,
  proofCodeBody,
} from '@shared/api/people/own-account';
import { messageSchema } from '@shared/api/rules/fields';
import { newAddressSchema } from '@shared/api/sales/orders';
import { msg } from '@shared/words/phrase';
import {
  isEmailProven,
  proveByCode,
  requestProofCode,
} from '@server/people/users/resets/email-proof';
import { callerAddressOf } from '@server/platform/access/caller-address';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { addOwnAddress, readOwnAddresses, replaceOwnAddresses } from './own-addresses';
import { proveEmail } from './prove-email';

export function ownAccountRoutes(app: Api, shop: Context): void {
  const { read } = shop.db;

  app.get(
    '/api/account/addresses',
    {
      config: { access: 'account' },
      schema: { summary: 'Your address book', response: { 200: addressBookSchema } },
    },
    (request) => readOwnAddresses(read, accountOf(request)),
  );

  app.post(
    '/api/account/addresses',
    {
      config: { access: 'account' },
      schema: {
        summary: 'Add an address to your book',
        body: newAddressSchema,
        response: { 200: addressBookSchema },
      },
    },
    (request) => addOwnAddress(shop, accountOf(request), request.body),
  );

  app.put(
    '/api/account/addresses',
    {
      config: { access: 'account' },
      schema: {
        summary: 'Replace your address book',
        body: addressBookBody,
        response: { 200: addressBookSchema },
      },
    },
    (request) => replaceOwnAddresses(shop, accountOf(request), request.body),
  );

  app.get(
    '/api/account/email-proof',
    {
      config: { access: 'account' },
      schema: {
        summary: 'Whether you have proved your e-mail address',
        response: { 200: emailProofSchema },
      },
    },
    async (request) => ({ isProven: await isEmailProven(read, accountOf(request)) }),
  );

  app.post(
    '/api/account/email-proof/code',
    {
      config: { access: 'account' },
      schema: {
        summary: 'E-mail yourself a code that proves your address',
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      const account = accountOf(request);
      await requestProofCode(shop, account, request.locale.language, callerAddressOf(request));
      return { message: msg('A code is on its way to {email}', { email: account.email }) };
    },
  );

  app.post(
    '/api/account/email-proof',
    {
      config: { access: 'account' },
      schema: {
        summary: 'Prove your e-mail address, and so see the orders placed with it as a guest',
        body: proofCodeBody,
        response: { 200: emailProofSchema },
      },
    },
    async (request) => {
      await proveByCode(shop, accountOf(request).id, request.body.code, proveEmail);
      return { isProven: true };
    },
  );
}
