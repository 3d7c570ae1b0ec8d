import type { Database } from '../../database';
import type { ColumnTypes } from '../column-types';
import { allowSeveralCaptures } from './captures';
import { addOrderChanges } from './changes';
import { addCustomers } from './customers';
import { addDeskOrders } from './desk';
import { addInvoiceMail } from './invoice-mail';
import { addInvoices } from './invoices';
import { addGuests } from './guests';
import { allowRemovedLines } from './lines';
import { addReturns } from './returns';

type Subject = (types: ColumnTypes, dialect: Database['dialect']) => string[];

const SUBJECTS: Subject[] = [
  allowRemovedLines,
  addOrderChanges,
  allowSeveralCaptures,
  addCustomers,
  addGuests,
  addInvoices,
  addInvoiceMail,
  addReturns,
  addDeskOrders,
];

export function addOrders(types: ColumnTypes, dialect: Database['dialect']): string[] {
  return SUBJECTS.flatMap((statementsOf) => statementsOf(types, dialect));
}
