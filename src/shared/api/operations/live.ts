import { z } from 'zod';

export const topicSchema = z.enum([
  'orders',
  'products',
  'activity',
  'users',
  'views',
  'delivery',
  'customers',
]);
export type Topic = z.infer<typeof topicSchema>;

/** The data of one server-sent event. */
export const liveMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('change'),
    topics: z.array(topicSchema).describe('What to fetch again. The first message names all'),
    latestOrderNumber: z.int().describe('It rises by one with each new order'),
    counterSales: z
      .int()
      .describe('It rises too if staff entered that order, at the counter or the desk'),
  }),
  z.object({
    type: z.literal('progress').describe("Of the caller's own bulk action or undo"),
    noun: z.enum(['order', 'product']).describe('What is being counted'),
    done: z.int(),
    total: z.int(),
  }),
]);
export type LiveMessage = z.infer<typeof liveMessageSchema>;
export type Progress = Extract<LiveMessage, { type: 'progress' }>;

const shopTopicSchema = topicSchema.exclude(['activity', 'views', 'delivery', 'customers']);
export type ShopTopic = z.infer<typeof shopTopicSchema>;

/** The data of one event of the public feed. */
export const shopMessageSchema = z.object({
  type: z.literal('change'),
  topics: z
    .array(shopTopicSchema)
    .describe('What to fetch again. The first message names all, and a heartbeat none'),
});
export type ShopMessage = z.infer<typeof shopMessageSchema>;
