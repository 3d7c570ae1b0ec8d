import type { Order } from '@shared/api/sales/orders';
import type { SortedSelection } from '@shared/api/selling/desk';
import { useSortedSelection } from '../desk-api';

/** The selected orders, as far as their steps depend on them. */
export interface Picked extends SortedSelection {
  ids: string[];
  /** Those that are on the page. */
  ticked: Order[];
  /** False until the server has said what the others are. */
  isKnown: boolean;
}

const TESTS: Record<keyof SortedSelection, (order: Order) => boolean> = {
  ship: ({ delivery }) => delivery.kind === 'ship',
  local: ({ delivery }) => delivery.kind === 'local',
  pickup: ({ delivery }) => delivery.kind === 'pickup',
  short: ({ orderItems }) => orderItems.some((item) => item.missingQuantity > 0),
  onHold: ({ isOnHold }) => isOnHold,
};

export function usePicked(ids: string[], onPage: Order[]): Picked {
  const ticked = onPage.filter(({ _id }) => ids.includes(_id));
  const tickedIds = new Set(ticked.map(({ _id }) => _id));
  const others = useSortedSelection(ids.filter((id) => !tickedIds.has(id)));
  function those(group: keyof SortedSelection): string[] {
    const own = ticked.filter(TESTS[group]).map(({ _id }) => _id);
    const members = new Set([...own, ...(others.data?.[group] ?? [])]);
    return ids.filter((id) => members.has(id));
  }
  return {
    ids,
    ticked,
    isKnown: tickedIds.size === ids.length || others.isSuccess,
    ship: those('ship'),
    local: those('local'),
    pickup: those('pickup'),
    short: those('short'),
    onHold: those('onHold'),
  };
}
