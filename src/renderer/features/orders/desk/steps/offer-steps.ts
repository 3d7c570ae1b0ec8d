import { BULK_ACTIONS, DELIVERY_KINDS, type BulkAction } from '@shared/api/sales/order-terms';
import { say, t } from '@shared/words/say';
import { nextStepOf } from '@renderer/entities/order/steps/next-step';
import { OUT_FOR_DELIVERY, STEP_NAMES, type StepName } from './step-names';
import type { Picked } from './use-picked';

export interface StepOffer {
  action: BulkAction;
  name: StepName;
  label: string;
  /** The selection, or those of it that are of one kind. */
  ids: string[];
  /** The main step's button is green. */
  place: 'main' | 'bar' | 'menu';
}

/** Where the ticked orders differ in their next step, the first of these is taken. */
const BY_PRIORITY: BulkAction[] = ['ship', 'ship_available', 'ready', 'deliver', 'pay'];

const SHIPPING: BulkAction[] = ['ship', 'ship_available'];

const isPackingTab = (tab?: string): boolean => tab === 'toPack' || tab === 'waiting';

/** Whether all that is left to do with the selection is to put it on the van. */
export const isForVan = (tab: string | undefined, { ids, local }: Picked): boolean =>
  tab === 'toPack' && local.length === ids.length;

/** The step that moves the selection out of its tab. */
function mainStepOf(tab: string | undefined, picked: Picked): BulkAction | undefined {
  const { ids, ticked, pickup, short, onHold } = picked;
  const next = BY_PRIORITY.find((step) => ticked.some((order) => nextStepOf(order) === step));
  if (tab === 'toPay') return 'pay';
  if (onHold.length === ids.length) return 'release';
  // A parcel that is only ready has still to be shipped.
  if (tab === 'readyOrShipped') return next === 'ship' ? next : 'deliver';
  if (!isPackingTab(tab)) return next;
  if (isForVan(tab, picked)) return undefined;
  if (pickup.length === ids.length) return tab === 'toPack' ? 'ready' : undefined;
  return short.length > 0 ? 'ship_available' : 'ship';
}

/** The steps that have a button beside the main one. */
function likelySteps(tab: string | undefined, picked: Picked): (BulkAction | false)[] {
  const { ids, pickup, short, onHold } = picked;
  const travels = pickup.length < ids.length;
  return [
    travels && short.length > 0 && isPackingTab(tab) && 'ship_available',
    travels && tab === 'toPack' && 'ship',
    tab !== 'toPay' && tab !== 'waiting' && tab !== 'cancelled' && 'deliver',
    onHold.length > 0 && tab === 'waiting' && 'release',
  ];
}

/** A selection of several kinds is dispatched kind by kind: parcels, pickups, and then the van. */
function stepOfFirstKind({ ship, pickup, short }: Picked): StepOffer {
  const parcels = new Set(ship);
  const shipping = short.some((id) => parcels.has(id)) ? 'ship_available' : 'ship';
  const [action, ids] =
    ship.length > 0 ? ([shipping, ship] as const) : (['ready', pickup] as const);
  const count = ids.length;
  const label =
    action === 'ready'
      ? t('Mark {count, plural, one {# pickup} other {# pickups}} ready', { count })
      : t('Ship {count, plural, one {# parcel} other {# parcels}}', { count });
  return { action, name: STEP_NAMES[action], label, ids, place: 'main' };
}

/** Each step in the place that fits the tab and the selection. What is collected is never shipped. */
export function offerSteps(tab: string | undefined, picked: Picked): StepOffer[] {
  const { ids, local, pickup, isKnown } = picked;
  const isMixed = DELIVERY_KINDS.filter((kind) => picked[kind].length > 0).length > 1;
  const goesByKind = isKnown && isMixed && isPackingTab(tab);
  const fitsOne = isKnown && !goesByKind;
  const main = fitsOne && mainStepOf(tab, picked);
  const likely = fitsOne ? likelySteps(tab, picked) : [];

  const travels = pickup.length < ids.length;
  const possible = BULK_ACTIONS.filter((action) => travels || !SHIPPING.includes(action));
  const offers = possible.map((action): StepOffer => {
    const isByVan = action === 'ship' && local.length === ids.length;
    const name = isByVan ? OUT_FOR_DELIVERY : STEP_NAMES[action];
    const place = action === main ? 'main' : likely.includes(action) ? 'bar' : 'menu';
    return { action, name, label: say(name.button), ids, place };
  });
  return goesByKind ? [stepOfFirstKind(picked), ...offers] : offers;
}
