import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Reader } from '../db/database';
import { CHUNK_SIZE } from '../desk/in-chunks';
import { lineMoves, moneyMoves, type LineMove, type MoneyMove, type Scope } from './money-moves';

export type TaxedLine = Pick<LineMove, 'tax_rate' | 'items' | 'tax'>;

export interface JournalEntry extends MoneyMove {
  lines: TaxedLine[];
}

/** Every money move with its lines, oldest first, a chunk at a time. */
export async function* readJournal(db: Reader, scope: Scope): AsyncGenerator<JournalEntry[]> {
  let after = { at: scope.start, id: '' };
  for (;;) {
    const moves = await db
      .selectFrom(moneyMoves({ ...scope, start: after.at }))
      .selectAll()
      .where(sql<boolean>`(at, id) > (${after.at}, ${after.id})`)
      .orderBy('at')
      .orderBy('id')
      .limit(CHUNK_SIZE)
      .execute();
    const last = moves.at(-1);
    if (!last) return;

    const entries = new Map<string, JournalEntry>(
      moves.map((move) => [move.id, { ...move, lines: [] }]),
    );
    const lines = await db
      .selectFrom(lineMoves({ ...scope, start: after.at, end: last.at + 1 }))
      .select(['move_id', 'tax_rate', 'items', 'tax'])
      .where('move_id', 'in', [...entries.keys()])
      .execute();
    for (const line of lines) entries.get(line.move_id)?.lines.push(line);

    yield [...entries.values()];
    after = last;
    await nextTurn();
  }
}
