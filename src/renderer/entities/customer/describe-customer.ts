import type { Customer } from '@shared/api/people/customers';

/** What tells a customer from another of the same name, in one line. */
export const describeCustomer = ({ company, email, phone, addresses }: Customer): string =>
  [company, email, phone, addresses[0]?.city].filter(Boolean).join(' · ');
