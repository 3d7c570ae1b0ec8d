import type { StatementSyncInstance } from '@photostructure/sqlite';

type RowMaker = (values: unknown[]) => object;

/**
 * Gives the function that runs a statement and answers its rows. The driver's own objects take
 * twice as long to make as its arrays, and are slow to read afterwards.
 */
export function rowReader(
  statement: StatementSyncInstance,
): (parameters: readonly unknown[]) => object[] {
  statement.setReturnArrays(true);
  let width = 0;
  let makeRow: RowMaker = () => ({});

  return (parameters) => {
    const rows = statement.all(...parameters) as unknown[][];
    // A `select *` gets wider when its table does.
    if (rows[0] && rows[0].length !== width) {
      width = rows[0].length;
      makeRow = rowMaker(statement.columns().map(({ name }) => name));
    }
    return rows.map(makeRow);
  };
}

function rowMaker(names: string[]): RowMaker {
  const fields = names.map((name, place) => `${JSON.stringify(name)}: values[${place}]`);
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- Only a literal makes quick objects. The names are quoted.
  return new Function('values', `return { ${fields.join()} }`) as RowMaker;
}
