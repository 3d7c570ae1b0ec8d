import { msg } from '@shared/words/phrase';
import { toFlag, type Flag } from '@server/platform/db/tables';
import { unguardCode } from '@server/platform/sheets/cells/cell-guards';
import { opposites, YES_OR_NO } from '@server/platform/sheets/cells/yes-or-no';
import { quoted } from '@server/platform/sheets/table/findings';
import { daysIn } from './days';
import type { ProductFileRow } from './fields';
import { readChoice } from './text-cells';

/** WooCommerce's `notify` also tells the shopper, as this shop always does. */
export const ALLOWS_BACKORDER: ReadonlyMap<string, boolean> = new Map([
  // eslint-disable-next-line words/no-bare-text -- What cells say.
  ...opposites('yes/no, continue/deny, allow/do not allow, allowed/not allowed, notify'),
  ...YES_OR_NO,
]);

export function readBackorderFlag(row: ProductFileRow): Flag | undefined {
  const isAllowed = readChoice(row, 'allowsBackorder', ALLOWS_BACKORDER);
  return isAllowed === undefined ? undefined : toFlag(isAllowed);
}

/** Null for an empty cell. A date that could be two days is named and left out. */
export function readExpectedDay(row: ProductFileRow): string | null | undefined {
  const cell = row.cells.expectedOn;
  if (!cell) return cell === '' ? null : undefined;
  const [day, other] = daysIn(unguardCode(cell));
  if (day && !other) return day;
  const message = msg(
    '{cell} does not tell the day, so it is left out. Write it like 2025-12-31.',
    { cell: quoted(cell) },
  );
  row.warn('expectedOn', message);
  return undefined;
}
