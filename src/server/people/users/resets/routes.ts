import {
  passwordResetBody,
  recoveryBody,
  recoveryCodeSchema,
  renewalBody,
  resetRequestBody,
} from '@shared/api/people/recovery';
import { messageSchema } from '@shared/api/rules/fields';
import { msg } from '@shared/words/phrase';
import { callerAddressOf } from '@server/platform/access/caller-address';
import { accountOf } from '@server/platform/access/callers';
import type { Api } from '@server/platform/http/api';
import type { HashingContext } from '../passwords/hashing';
import { exposureRefusal } from '../secure-connection';
import type { ProveEmail } from './email-proof';
import { requestPasswordReset, resetPassword } from './password-reset';
import { recoverAccount, renewRecoveryCode } from './recovery-code';

export function passwordResetRoutes(app: Api, shop: HashingContext, prove: ProveEmail): void {
  app.post(
    '/api/users/reset-code',
    {
      config: { access: 'public' },
      schema: {
        summary: 'E-mail a code to reset a password. The answer is the same for any address',
        body: resetRequestBody,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      const asker = { email: request.body.email, language: request.locale.language };
      await requestPasswordReset(shop, asker, callerAddressOf(request));
      return { message: msg('If this address has an account, a code is on its way') };
    },
  );

  app.post(
    '/api/users/reset-password',
    {
      // The gate lets it through in the clear, so that its code can be cancelled.
      config: { access: 'public' },
      schema: {
        summary: "Set a new password with an e-mailed code. It ends the account's sessions",
        body: passwordResetBody,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await resetPassword(
        shop,
        request.body,
        callerAddressOf(request),
        await exposureRefusal(shop, request),
        prove,
      );
      return { message: msg('Your password is changed. Sign in with the new one.') };
    },
  );

  app.post(
    '/api/users/recover',
    {
      config: { access: 'public', takesPassword: true },
      schema: {
        summary: "Set an admin's password with their recovery code, and get the next code",
        body: recoveryBody,
        response: { 200: recoveryCodeSchema },
      },
    },
    async (request) => ({
      recoveryCode: await recoverAccount(shop, request.body, callerAddressOf(request)),
    }),
  );

  app.post(
    '/api/users/recovery-code',
    {
      config: { access: 'admin' },
      schema: {
        summary: "Replace the caller's recovery code",
        body: renewalBody,
        response: { 200: recoveryCodeSchema },
      },
    },
    async (request) => {
      const attempt = {
        email: accountOf(request).email,
        password: request.body.currentPassword,
        address: callerAddressOf(request),
      };
      return { recoveryCode: await renewRecoveryCode(shop, attempt) };
    },
  );
}
