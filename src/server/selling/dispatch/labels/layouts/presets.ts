import { splitStreet } from '@shared/addresses/split-street';
import type { LabelField, LayoutFields } from '@shared/api/delivery/labels';
import type { Reader } from '@server/platform/db/database';
import { readSettings, type StoredSettings } from '@server/store/settings/stored-settings';
import { BUILT_IN_LAYOUTS } from './built-in';

/** The store's address is free text. What cannot be read from it is left for the owner to type. */
function senderOf({ name, address, country }: StoredSettings): Partial<Record<LabelField, string>> {
  const lines = address.split(/[\n,]/).map((line) => line.trim());
  const place = lines.map((line) => /^(\d{4,5}) (\D+)$/.exec(line)).find(Boolean);
  const street = lines
    .filter((line) => line !== place?.[0] && line !== name)
    .map((line) => splitStreet(line, '', country))
    .find(Boolean);
  return {
    senderName: name,
    senderStreet: street?.street,
    senderHouseNumber: street?.number,
    senderPostalCode: place?.[1],
    senderCity: place?.[2],
  };
}

/** The built-in layouts, with the store as their sender. One is used by saving it as a layout. */
export async function listPresets(db: Reader): Promise<LayoutFields[]> {
  const sender = senderOf(await readSettings(db));
  return BUILT_IN_LAYOUTS.map((layout) => ({
    ...layout,
    columns: layout.columns.map((column) => ({
      ...column,
      text: sender[column.field] ?? column.text,
    })),
  }));
}
