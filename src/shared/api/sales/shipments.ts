import { z } from 'zod';
import { id, idParams, loaded, moment } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { DELIVERY_KINDS, SHIPMENT_METHODS, SHIPMENT_STAGES } from './order-terms';
import { trackingBody, trackingSchema } from './tracking';

export const shipmentSchema = z.object({
  _id: id,
  method: z.enum(SHIPMENT_METHODS),
  status: z.enum([...SHIPMENT_STAGES, 'called_off']).describe('An open one has only its label'),
  lines: z
    .array(z.object({ lineId: id, quantity: z.int() }))
    .describe('Empty until it leaves, and for a further parcel whose contents nobody recorded'),
  tracking: trackingSchema.nullable(),
  readyAt: moment.nullable(),
  shippedAt: moment.nullable(),
  deliveredAt: moment.nullable(),
  calledOffAt: moment.nullable(),
});
export type Shipment = z.infer<typeof shipmentSchema>;

export const newShipmentBody = z.object({
  lines: z
    .array(z.object({ lineId: id, quantity: z.int().min(1).max(LIMITS.quantity) }))
    .min(1)
    .max(LIMITS.orderLines)
    .optional()
    .describe('Left out, all that has yet to leave'),
  tracking: trackingBody.nullish(),
  loaded,
});
export type NewShipment = z.infer<typeof newShipmentBody>;

export const shipmentParams = idParams.extend({ shipmentId: id });

export const slotSchema = z.object({ start: moment, end: moment });
export type Slot = z.infer<typeof slotSchema>;

export const orderDeliverySchema = z.object({
  kind: z.enum(DELIVERY_KINDS),
  methodId: id
    .nullable()
    .describe('Null at the counter or a kiosk. It may since have been deleted'),
  name: z.string().describe("The method's, when the order was placed. Empty if it had none"),
  zone: z.string().describe("The zone's name. Empty if it had none"),
  time: z.string().describe('How long it takes, as the shopper was told'),
  instructions: z.string().describe('Such as where to collect'),
  slot: slotSchema.nullable(),
  paysOnDelivery: z.boolean().describe('It is packed unpaid, and paid when it is handed over'),
});
export type OrderDelivery = z.infer<typeof orderDeliverySchema>;

export const slipsBody = z.object({
  slips: z
    .array(
      z.object({
        orderId: id,
        units: z
          .int()
          .min(0)
          .max(LIMITS.stock)
          .nullable()
          .describe('Null if it leaves nothing out'),
      }),
    )
    .max(LIMITS.bulkOrders),
});
export type Slips = z.infer<typeof slipsBody>;
