import type { DeliveryMethod, MethodUpdate, NewMethod } from '@shared/api/delivery/methods';
import type { OnlyLoaded } from '@shared/api/rules/fields';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { notFound } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { methodName, readPlan, type Method } from '@server/sales/delivery/delivery-plan';
import { logActivity } from '@server/store/activity/activity-log';
import { listChanges } from '@server/store/activity/wording';
import { AREA_NAMES } from './manage-zones';
import { blankMethod, dropMethods, saveMethod, viewMethod } from './save-method';

const FIELD_NAMES = {
  name: msg('name|setting'),
  kind: msg('kind|of a discount'),
  zoneId: msg('zone|of a delivery method'),
  ...AREA_NAMES,
  rates: msg('rates|of a delivery method'),
  freeAbove: msg('free shipping above'),
  minimumOrder: msg('minimum|of a discount'),
  time: msg('delivery time'),
  instructions: msg('instructions|of a delivery method'),
  schedule: msg('time slots'),
  allowsPayOnDelivery: msg('pay on delivery'),
  isOffered: msg('is offered'),
};

export async function listMethods({ db }: Context): Promise<DeliveryMethod[]> {
  const { methods, zones } = await readPlan(db.read);
  return methods.map((method) => viewMethod(method, zones));
}

export function createMethod(
  shop: Context,
  fields: NewMethod,
  author: Author,
): Promise<DeliveryMethod> {
  return shop.db.write(async (tx) => {
    await tx.lock('settings');
    const created = await saveMethod(tx, blankMethod(fields.kind), fields);
    const summary = msg('Created the delivery method {name}', { name: methodName(created) });
    await logActivity(tx, { area: 'settings', summary }, { author, at: shop.now() });
    return created;
  });
}

export function updateMethod(
  shop: Context,
  id: string,
  update: MethodUpdate,
  author: Author,
): Promise<DeliveryMethod> {
  return shop.db.write(async (tx) => {
    const { method, before } = await lockAsLoaded(tx, id, update);
    const { loaded, ...changes } = update;
    // A sample that the owner has adapted is their own.
    const isSample = method.isSample && Object.keys(changes).every((name) => name === 'isOffered');
    const after = await saveMethod(tx, { ...method, isSample }, changes);

    const changed = listChanges(before, after, FIELD_NAMES);
    if (changed) {
      const summary = msg('Changed the delivery method {name}: {changed}', {
        name: methodName(method),
        changed,
      });
      await logActivity(tx, { area: 'settings', summary }, { author, at: shop.now() });
    }
    return after;
  });
}

export function deleteMethod(
  shop: Context,
  id: string,
  shown: OnlyLoaded,
  author: Author,
): Promise<void> {
  return shop.db.write(async (tx) => {
    const { method } = await lockAsLoaded(tx, id, shown);
    await dropMethods(tx, [method]);
    const summary = msg('Deleted the delivery method {name}', { name: methodName(method) });
    await logActivity(tx, { area: 'settings', summary }, { author, at: shop.now() });
  });
}

async function lockAsLoaded(
  tx: Transaction,
  id: string,
  edit: OnlyLoaded,
): Promise<{ method: Method; before: DeliveryMethod }> {
  await tx.lock('settings');
  const { methods, zones } = await readPlan(tx);
  const method = methods.find(({ _id }) => _id === id);
  if (!method) throw notFound('deliveryMethod');
  const before = viewMethod(method, zones);
  ensureAsLoaded(msg('the delivery method {name}', { name: methodName(method) }), before, edit);
  return { method, before };
}
