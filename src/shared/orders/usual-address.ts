import type { Customer } from '@shared/api/people/customers';
import type { Address } from '@shared/api/sales/orders';

/** Where a customer's goods most likely go. */
export const usualAddressOf = ({ addresses, lastAddress }: Customer): Address | undefined =>
  addresses[0] ?? lastAddress ?? undefined;
