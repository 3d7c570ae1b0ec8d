import type { Database } from '@server/platform/db/database';
import type { ColumnTypes } from '../column-types';
import { addGoodsTerms } from './goods';
import { noteGoodsChanges } from './goods-changes';
import { addLabelLayouts } from './labels';
import { addDeliveryMethods } from './methods';
import { countByDelivery } from './order-desk';
import { addOrderDelivery } from './orders';
import { addSellerProtection } from './paypal';
import { addRuns } from './runs';
import { addMailSteps } from './parcel-mail';
import { addCancellingSteps } from './part-cancelling';
import { addPickupIndex } from './pickups';
import { addShipmentSteps } from './shipments';

type Subject = (types: ColumnTypes, dialect: Database['dialect']) => string[];

const SUBJECTS: Subject[] = [
  addGoodsTerms,
  noteGoodsChanges,
  addOrderDelivery,
  addDeliveryMethods,
  addShipmentSteps,
  countByDelivery,
  addLabelLayouts,
  addCancellingSteps,
  addMailSteps,
  addSellerProtection,
  addRuns,
  addPickupIndex,
];

export function addDelivery(types: ColumnTypes, dialect: Database['dialect']): string[] {
  return SUBJECTS.flatMap((statementsOf) => statementsOf(types, dialect));
}
