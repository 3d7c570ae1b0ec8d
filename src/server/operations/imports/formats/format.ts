import type { ImportFormat } from '@shared/api/operations/import-fields';
import type { ImportChoices } from '@shared/api/operations/imports';
import { groupBy } from '@shared/lists/group-by';
import { msg } from '@shared/words/phrase';
import { Weights } from '@server/operations/imports/cells/terms/weight-cells';
import type { Findings } from '@server/platform/sheets/table/findings';
import type { Places } from '@server/platform/sheets/table/table';
import type { ImportedFamily } from '../catalogue';
import type { Field, ProductFileRow } from '../cells/fields';
import type { Notation } from '../cells/notation';
import type { Taxes } from '../cells/terms/taxes';

/** The top of a table, by which its format is recognised. */
export interface Top {
  line: number;
  headers: string[];
  /** The filled cells of each column in the first rows. */
  samples: string[][];
}

export interface Reading {
  choices: ImportChoices;
  currency: string;
  /** In the shop's time zone, as YYYY-MM-DD. */
  today: string;
  findings: Findings;
}

/** How one file's cells are to be read. */
export interface CellReading extends Notation {
  taxes: Taxes;
  weights: Weights;
}

export interface Format {
  name: ImportFormat;
  /** Undefined if the table is not of this format. */
  findColumns(top: Top, reading: Reading): Places<Field> | undefined;
  readFamilies(
    rows: ProductFileRow[],
    places: Places<Field>,
    reading: Reading & CellReading,
  ): Iterable<ImportedFamily>;
}

export type Group = [ProductFileRow, ...ProductFileRow[]];

export const linesOf = (rows: ProductFileRow[]): number[] => rows.map(({ line }) => line);

/** An ID on two rows was copied with one of them, and both would be taken for the same product. */
export function refuseRepeatedIds(
  rows: ProductFileRow[],
  idOf = (row: ProductFileRow): string | null | undefined => row.cells.id,
): void {
  for (const [first, ...copies] of groupBy(rows, idOf).values()) {
    for (const row of copies) {
      row.problem(
        'id',
        msg('Line {line} has the same ID. Clear it on a row that is new.', { line: first.line }),
      );
    }
  }
}

/** The numbers in headers that match, such as the 2 of "Option 2 name", with each one's place. */
export function numberedColumns(spellings: string[], pattern: RegExp): [number, number][] {
  return spellings.flatMap((header, place): [number, number][] =>
    pattern.test(header.replace(/\d+/, '#')) ? [[Number(/\d+/.exec(header)?.[0]), place]] : [],
  );
}
