import type { Database } from '@server/platform/db/database';
import type { ColumnTypes } from '../column-types';

const IS_CHANGED = ['weight', 'allows_backorder', 'expected_on']
  .map((column) => `old.${column} is distinct from new.${column}`)
  .join(' or ');

const TRIGGER: Record<Database['dialect'], string> = {
  sqlite: `create trigger product_terms_changed
    after update of weight, allows_backorder, expected_on on products when ${IS_CHANGED} begin
      delete from catalogue_changes where family_id = new.family_id;
      insert into catalogue_changes (family_id) values (new.family_id);
    end`,
  postgres: `create constraint trigger product_terms_changed
    after update of weight, allows_backorder, expected_on on products
    initially deferred for each row when (${IS_CHANGED})
    execute function note_catalogue_change()`,
};

/** The cards that search keeps show the new columns, so a change to one must reach it. */
export const noteGoodsChanges = (_types: ColumnTypes, dialect: Database['dialect']): string[] => [
  TRIGGER[dialect],
];
