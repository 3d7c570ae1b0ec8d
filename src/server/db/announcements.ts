import { topicSchema } from '@shared/schemas/live';

/** What a transaction can tell every process. `sold-out` comes with `products`, and hurries it. */
export const ANNOUNCEMENTS = [...topicSchema.options, 'sold-out'] as const;
export type Announcement = (typeof ANNOUNCEMENTS)[number];
