import type { ReactNode } from 'react';
import type { Customer } from '@shared/api/people/customers';
import { t } from '@shared/words/say';
import { EmailLink } from '@renderer/ui/controls/email-link';
import styles from './panels.module.css';

function describeAccount(account: Customer['account']): string {
  if (!account) return t('Has no account');
  const { email } = account;
  return account.isEmailProven
    ? t('Signs in as {email}', { email })
    : t('Signs in as {email} (not confirmed)', { email });
}

/** What is known of a customer. A field that is empty is left out. */
export function CustomerFacts({ customer }: { customer: Customer }): ReactNode {
  const { email, phone, company, taxNumber, account, notes } = customer;
  const facts: [string, ReactNode][] = [
    [t('Email'), email && <EmailLink address={email} />],
    [t('Phone'), phone],
    [t('Company'), company],
    [t('Tax number'), taxNumber],
    [t('Account'), describeAccount(account)],
    [t('Notes'), notes],
  ];
  return (
    <dl className={styles.facts}>
      {facts
        .filter(([, value]) => value !== '')
        .map(([name, value]) => (
          <div key={name}>
            <dt className="muted small">{name}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
