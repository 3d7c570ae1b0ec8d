import { emailKey } from '@shared/text/email-key';
import { guest, resetCheckout } from '@renderer/entities/cart/cart';
import { forgetPrivateAnswers } from '@renderer/lib/http/query-client';
import { session } from '@renderer/lib/identity/session';
import { beginVisit } from '@renderer/lib/navigation/private-history';
import { resetPersonalStores } from '@renderer/lib/state/personal-store';

/** However a user leaves (sign-out, an ended session, another tab), what is theirs goes too. */
export function forgetDepartedUsers(): void {
  let userId = session.get().user?._id;
  session.subscribe(() => {
    const previousId = userId;
    const { user } = session.get();
    userId = user?._id;
    // A guest who gave up has left their addresses here. They are not for whoever signs in next.
    const left = guest.get();
    if (user && left && emailKey(left.email) !== emailKey(user.email)) resetCheckout();
    if (previousId === undefined || previousId === userId) return;
    resetCheckout();
    resetPersonalStores();
    forgetPrivateAnswers();
    beginVisit();
  });
}
