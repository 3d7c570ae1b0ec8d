import type { ColumnTypes } from '../column-types';

/** A message names the invoice that is drawn and attached when it is sent. */
export const addInvoiceMail = ({ text }: ColumnTypes): string[] => [
  `alter table outbox add column invoice_id ${text}`,
];
