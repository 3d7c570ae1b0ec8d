import type { Customer } from '@shared/api/people/customers';
import { usualAddressOf } from '@shared/orders/usual-address';

/** What tells a customer from another of the same name, in one line. */
export const describeCustomer = (customer: Customer): string =>
  [customer.company, customer.email, customer.phone, usualAddressOf(customer)?.city]
    .filter(Boolean)
    .join(' · ');
