import { z } from 'zod';
import { id, moment } from '../rules/fields';
import { pageQuery, searchText } from '../rules/paging';
import { words } from '../rules/words';

export const ACTIVITY_AREAS = ['orders', 'products', 'customers', 'users', 'settings'] as const;
const activityArea = z.enum(ACTIVITY_AREAS);
export type ActivityArea = z.infer<typeof activityArea>;

export const activitySchema = z.object({
  _id: id.describe('For an entry that can be undone, its batchId'),
  area: activityArea,
  summary: words,
  orderId: id.nullable().describe('Set if the entry is about one order'),
  canUndo: z.boolean(),
  authorName: words,
  createdAt: moment,
});
export type Activity = z.infer<typeof activitySchema>;

export const activityListQuery = pageQuery.extend({
  query: searchText.describe('Words of the author or the summary'),
  area: activityArea.optional(),
});
export type ActivityListQuery = z.infer<typeof activityListQuery>;
