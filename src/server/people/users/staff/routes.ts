import {
  acceptanceBody,
  addedStaffSchema,
  invitationSchema,
  newStaffBody,
} from '@shared/api/people/staff';
import { userInfoSchema } from '@shared/api/people/users';
import { idParams } from '@shared/api/rules/fields';
import type { ProveEmail } from '@server/people/users/resets/email-proof';
import { callerAddressOf } from '@server/platform/access/caller-address';
import { accountOf } from '@server/platform/access/callers';
import type { ListeningContext } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import type { HashingContext } from '../passwords/hashing';
import { exposureRefusal } from '../secure-connection';
import { acceptInvitation } from './accept-invitation';
import { addStaff, inviteAgain } from './add-staff';

export function staffRoutes(
  app: Api,
  shop: HashingContext & ListeningContext,
  prove: ProveEmail,
): void {
  app.post(
    '/api/users',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Add a member of staff or an admin, with a password or an invitation',
        body: newStaffBody,
        response: { 200: addedStaffSchema },
      },
    },
    (request) => addStaff(shop, request.body, accountOf(request), callerAddressOf(request)),
  );

  app.post(
    '/api/users/:id/invitation',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Replace an invitation that has not been accepted. Deleting the user withdraws it',
        params: idParams,
        response: { 200: invitationSchema },
      },
    },
    (request) => inviteAgain(shop, request.params.id, accountOf(request)),
  );

  app.post(
    '/api/users/accept-invitation',
    {
      // The gate lets it through in the clear, so that its code can be cancelled.
      config: { access: 'public' },
      schema: {
        summary: "Choose a password with an invitation's code, and sign in",
        body: acceptanceBody,
        response: { 200: userInfoSchema },
      },
    },
    async (request) =>
      acceptInvitation(
        shop,
        request.body,
        callerAddressOf(request),
        await exposureRefusal(shop, request),
        prove,
      ),
  );
}
