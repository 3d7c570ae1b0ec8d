import { formatCount } from '@shared/count-of';
import type { ImportPreview } from '@shared/schemas/imports';

/** `12 new, 3 changed` */
export function describeCounts({ created, updated, unchanged }: ImportPreview): string {
  return Object.entries({ new: created, changed: updated, unchanged })
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${formatCount(count)} ${kind}`)
    .join(', ');
}
