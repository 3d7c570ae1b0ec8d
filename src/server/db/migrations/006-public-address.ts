import type { ColumnTypes } from './column-types';

/** The public address leaves the mail account, to be a setting of the whole shop. */
export function movePublicAddress({ json }: ColumnTypes): string[] {
  const address = `cast(cast(value as ${json}) -> 'publicUrl' as text)`;
  const hasAddress = `name = 'mail' and value like '%,"publicUrl":%'`;
  return [
    `insert into settings (name, value) select 'publicUrl', ${address} from settings where ${hasAddress}`,
    `update settings set value = replace(value, ',"publicUrl":' || ${address}, '') where ${hasAddress}`,
  ];
}
