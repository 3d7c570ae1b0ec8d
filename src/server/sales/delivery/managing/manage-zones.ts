import type { Zone, ZoneInput } from '@shared/api/delivery/zones';
import type { OnlyLoaded } from '@shared/api/rules/fields';
import { zoneTaxProblem } from '@shared/delivery/check-area';
import { asList, msg, type Words } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import {
  methodName,
  notePlanChanged,
  readPlan,
  type DeliveryPlan,
} from '@server/sales/delivery/delivery-plan';
import { isOnlyPostcodes, isWorldwide } from '@server/sales/delivery/destination';
import { logActivity } from '@server/store/activity/activity-log';
import { listChanges } from '@server/store/activity/wording';
import { readSetting } from '@server/store/settings/stored-settings';
import { ensureZoneSuits, zoneIn } from './save-method';
import { checkedArea, ensureRoomForZone, EVERYWHERE, refuseIf, saveZone } from './save-zone';

export const AREA_NAMES = {
  countries: msg('countries|of a zone'),
  regions: msg('regions|of a zone'),
  postcodes: msg('postal codes|of a zone'),
};

const FIELD_NAMES = {
  name: msg('name|setting'),
  ...AREA_NAMES,
  isElsewhere: msg('everywhere else'),
  tax: msg('tax|of a zone'),
};

/** One with no name goes by the start of its lists. */
function zoneName({ name, countries, regions, postcodes }: Zone): Words {
  const places = [...countries, ...regions, ...postcodes];
  return name || places.slice(0, 5).join(', ') || msg('Everywhere');
}

export const listZones = async ({ db }: Context): Promise<Zone[]> =>
  (await readPlan(db.read)).zones;

export function createZone(shop: Context, input: ZoneInput, author: Author): Promise<Zone> {
  return shop.db.write(async (tx) => {
    await tx.lock('settings');
    const plan = await readPlan(tx);
    ensureRoomForZone(plan);
    const zone = await change(tx, plan, { ...EVERYWHERE, _id: newId() }, input);
    const summary = msg('Created the zone {name}', { name: zoneName(zone) });
    await logActivity(tx, { area: 'settings', summary }, { author, at: shop.now() });
    return zone;
  });
}

export function updateZone(
  shop: Context,
  id: string,
  input: ZoneInput,
  author: Author,
): Promise<Zone> {
  return shop.db.write(async (tx) => {
    const { plan, zone } = await lockAsLoaded(tx, id, input);
    const after = await change(tx, plan, zone, input);
    const changed = listChanges(zone, after, FIELD_NAMES);
    if (changed) {
      const summary = msg('Changed the zone {name}: {changed}', { name: zoneName(zone), changed });
      await logActivity(tx, { area: 'settings', summary }, { author, at: shop.now() });
    }
    return after;
  });
}

export function deleteZone(
  shop: Context,
  id: string,
  shown: OnlyLoaded,
  author: Author,
): Promise<void> {
  return shop.db.write(async (tx) => {
    const { plan, zone } = await lockAsLoaded(tx, id, shown);
    const name = zoneName(zone);
    const users = plan.methods.filter(({ zoneId }) => zoneId === id);
    if (users.length > 0) {
      throw new Refusal(
        'zone_in_use',
        msg('The zone {name} is used by {methods}. Delete or move its methods first.', {
          name,
          methods: asList(users.map(methodName)),
        }),
      );
    }
    await tx.deleteFrom('delivery_zones').where('id', '=', id).execute();
    await notePlanChanged(tx);
    const summary = msg('Deleted the zone {name}', { name });
    await logActivity(tx, { area: 'settings', summary }, { author, at: shop.now() });
  });
}

async function lockAsLoaded(
  tx: Transaction,
  id: string,
  edit: OnlyLoaded,
): Promise<{ plan: DeliveryPlan; zone: Zone }> {
  await tx.lock('settings');
  const plan = await readPlan(tx);
  const zone = zoneIn(plan, id);
  ensureAsLoaded(msg('the zone {name}', { name: zoneName(zone) }), zone, edit);
  return { plan, zone };
}

async function change(
  tx: Transaction,
  { methods }: DeliveryPlan,
  before: Zone,
  { loaded, ...changes }: ZoneInput,
): Promise<Zone> {
  const stated = { ...before, ...changes };
  const zone = { ...stated, ...checkedArea(stated), isImplied: false };
  refuseIf(zoneTaxProblem(zone.tax));
  for (const method of methods) if (method.zoneId === zone._id) ensureZoneSuits(method, zone);

  const isTaxedOtherwise = (zone.tax?.kind ?? 'home') !== 'home';
  if (isTaxedOtherwise && isOnlyPostcodes(zone)) {
    refuseIf(msg('Choose the country of these postal codes, since other countries have them too'));
  }
  if (isTaxedOtherwise && isWorldwide(zone) && (await readSetting(tx, 'country')) === null) {
    refuseIf(
      msg("Choose your store's country in Settings first, so that orders within it keep their tax"),
    );
  }
  await saveZone(tx, zone);
  return zone;
}
