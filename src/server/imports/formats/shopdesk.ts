import { groupBy } from '@shared/group-by';
import { unguardCode } from '../../exports/cell-guards';
import { PRODUCT_HEADERS } from '../../exports/product-headers';
import type { ImportedFamily } from '../catalogue';
import { numbersOf } from '../cells/fields';
import { readName, readText } from '../cells/text-cells';
import { findPlaces } from '../files/table';
import { refuseRepeatedIds, type Format } from './format';
import { findListColumns } from './list/columns';
import { readFamily } from './list/families';

const OWN_COLUMNS = { id: [PRODUCT_HEADERS.id], variantImage: [PRODUCT_HEADERS.variantImage] };

/** A list whose rows name the products that they were exported from. A row without an ID is new. */
export const SHOPDESK: Format = {
  name: 'shopdesk',
  findColumns(top, reading) {
    const own = findPlaces(top.headers, OWN_COLUMNS);
    return own.size > 0 ? new Map([...findListColumns(top, reading), ...own]) : undefined;
  },
  *readFamilies(rows, places, notation) {
    refuseRepeatedIds(rows);
    const [options, pictures] = [numbersOf(places, 'option'), numbersOf(places, 'image')];
    const reading = { ...notation, options, pictures, isOwnExport: true };
    const groups = groupBy(rows, (row) => {
      const handle = readText(row, 'handle', unguardCode);
      const key = handle || readName(row, 'name') || readName(row, 'id');
      if (!key) row.problem('handle', 'The row has no handle, name or ID to know it by.');
      return key;
    });

    for (const [handle, own] of groups) {
      const ids = own.map((row) => readText(row, 'id', unguardCode) || undefined);
      const [key = `shopdesk:handle:${handle}`, ...others] = ids.flatMap((id) =>
        id ? `shopdesk:${id}` : [],
      );
      const family = readFamily(own, reading);
      yield {
        ...family,
        keys: [key, ...others],
        clues: ['slug'],
        slug: handle,
        variants: family.variants.map((variant, index) => ({
          ...variant,
          // Variants without options have only their place to go by.
          key: ids[index] ?? (variant.key === null ? null : `${index}\n${variant.key}`),
        })),
      } satisfies ImportedFamily;
    }
  },
};
