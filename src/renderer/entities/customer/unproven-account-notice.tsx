import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { Customer } from '@shared/api/people/customers';
import { t } from '@shared/words/say';

/** Before staff show an order to an account of which the shop knows only what was typed at sign-up. */
export function UnprovenAccountNotice({ customer }: { customer: Customer }): ReactNode {
  const { account, totalSpent } = customer;
  if (!account || account.isEmailProven || totalSpent > 0) return null;
  return (
    <Alert
      type="info"
      showIcon
      role="note"
      title={t(
        'Ask whether they signed up as {email}. That account will see the order, and has not confirmed its address.',
        { email: account.email },
      )}
    />
  );
}
