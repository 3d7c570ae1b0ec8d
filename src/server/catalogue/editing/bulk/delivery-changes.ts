import type { ProductChange } from '@shared/api/catalogue/product-bulk';
import { asDay, msg, type Phrase } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { toFlag } from '@server/platform/db/tables';
import { setColumns, type BulkRow, type BulkRule } from './bulk-rule';

export function weightRule(weight: number): BulkRule {
  const show = (grams: number): Phrase =>
    grams ? msg('{grams, number} g', { grams }) : msg('No weight');
  return {
    summary: (what) => msg('Set the weight of {what} to {weight}', { what, weight: show(weight) }),
    obstacle: (row) => (row.weight === weight ? staysAsItIs(row) : null),
    describe: (row) => ({ before: show(row.weight), after: show(weight) }),
    apply: (tx, rows) => setColumns(tx, rows, { weight }),
    reverse: (row) => ({
      after: { ...row, weight },
      change: { action: 'setWeight', weight: row.weight },
    }),
  };
}

export function backorderRule(
  change: Extract<ProductChange, { action: 'setBackorders' }>,
): BulkRule {
  const { allowsBackorder, expectedOn } = change;
  const columns = {
    allows_backorder: toFlag(allowsBackorder),
    ...(expectedOn !== undefined && { expected_on: expectedOn }),
  };
  const changed = (row: BulkRow): BulkRow => ({ ...row, ...columns });
  return {
    summary: (what) =>
      allowsBackorder
        ? msg('Allowed backorders of {what}', { what })
        : msg('Stopped backorders of {what}', { what }),
    obstacle(row) {
      const { allows_backorder, expected_on } = changed(row);
      const isSame = allows_backorder === row.allows_backorder && expected_on === row.expected_on;
      return isSame ? staysAsItIs(row) : null;
    },
    describe: (row) => ({ before: describeTerms(row), after: describeTerms(changed(row)) }),
    restsOn: ['expected_on'],
    apply: (tx, rows) => setColumns(tx, rows, columns),
    reverse: (row) => ({
      after: changed(row),
      change: {
        ...change,
        allowsBackorder: row.allows_backorder === 1,
        expectedOn: expectedOn === undefined ? undefined : row.expected_on,
      },
    }),
  };
}

const staysAsItIs = (row: BulkRow): Phrase =>
  msg('{name} already has this setting', { name: labelOfRow(row) });

function describeTerms({ allows_backorder, has_backorders, expected_on }: BulkRow): Phrase {
  if (!allows_backorder)
    return has_backorders ? msg('Not allowed, but earlier orders still wait') : msg('Not allowed');
  return expected_on ? msg('Allowed, expected {day}', { day: asDay(expected_on) }) : msg('Allowed');
}
