import { z } from 'zod';
import { amount, id } from '@shared/api/rules/fields';
import { words } from '@shared/api/rules/words';
import { addressSchema, newOrderBody, orderSchema } from '@shared/api/sales/orders';
import { slotSchema } from '@shared/api/sales/shipments';
import { methodSchema } from './methods';

export const offersBody = newOrderBody.pick({ orderItems: true, discountCode: true }).extend({
  shippingAddress: addressSchema
    .pick({ country: true, region: true, postalCode: true })
    .partial({ postalCode: true })
    .nullish()
    .describe('Left out, only pickup is offered'),
});
export type OffersRequest = z.infer<typeof offersBody>;

const pricesSchema = orderSchema
  .pick({
    itemsPrice: true,
    discountPrice: true,
    shippingPrice: true,
    taxPrice: true,
    totalPrice: true,
    pricesIncludeTax: true,
  })
  .extend({
    items: z
      .array(z.object({ _id: id, price: amount }))
      .describe('Of one unit, as it is taxed there'),
  });

export const slotChoicesSchema = z.array(slotSchema.extend({ isFull: z.boolean() }));
export type SlotChoices = z.infer<typeof slotChoicesSchema>;

export const offerSchema = methodSchema
  .pick({
    _id: true,
    name: true,
    kind: true,
    time: true,
    instructions: true,
    allowsPayOnDelivery: true,
  })
  .extend({
    slots: slotChoicesSchema
      .nullable()
      .describe('Soonest first. Null if the shopper chooses no time'),
    prices: pricesSchema.describe('Of the whole order, if it goes this way'),
  });
export type Offer = z.infer<typeof offerSchema>;

export const offersSchema = z.object({
  offers: z.array(offerSchema).describe('Cheapest first'),
  refused: z
    .array(methodSchema.pick({ _id: true, name: true, kind: true }).extend({ reason: words }))
    .describe('Those that serve the address but not this cart. Admins get every other method too'),
  reason: words.nullable().describe('Why nothing goes to this address, if nothing does'),
  weight: z.int().describe('Of the cart, in grams'),
});
export type Offers = z.infer<typeof offersSchema>;
