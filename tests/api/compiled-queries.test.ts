import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { compiledOnce } from '@server/db/compiled-once';
import { openDatabase } from '@server/db/open-database';
import { newLocation } from '../support/test-location';

async function settingsOf(...names) {
  const db = await openDatabase(await newLocation());
  onTestFinished(() => db.close());
  const rows = names.map((name) => ({ name, value: '0' }));
  await db.write((tx) => tx.insertAll('settings', rows));
  return db;
}

test('a compiled query takes new values, lists of any length and other columns each time', async () => {
  const db = await settingsOf('a', 'b', 'c');
  let builds = 0;
  const change = compiledOnce((db, names, changes, except) => {
    builds += 1;
    return db
      .updateTable('settings')
      .set(changes)
      .where('name', '!=', except)
      .where('name', 'in', names);
  });

  await db.write(async (tx) => {
    await change(tx, ['a', 'b'], { value: '1' }, 'b');
    await change(tx, ['b', 'c'], { value: '2' }, 'c');
    await change(tx, ['c'], { value: '3', name: 'd' }, '');
    await change(tx, ['d'], { name: 'e', value: '4' }, '');
  });

  expect(await db.read.selectFrom('settings').selectAll().orderBy('name').execute()).toEqual([
    { name: 'a', value: '1' },
    { name: 'b', value: '2' },
    { name: 'e', value: '4' },
  ]);
  expect(builds).toBe(3);
});

test('a compiled query that works with a value fails, and does not keep the first one', async () => {
  const db = await settingsOf('a');
  const find = compiledOnce((db, start) =>
    db.selectFrom('settings').selectAll().where('name', 'like', `${start}%`),
  );

  await expect(find(db.read, 'a')).rejects.toThrow('may only pass its arguments on');
});

test('rows keep any column name, and gain a column that their table has gained', async () => {
  const db = await settingsOf('a');
  const name = '"}; \\ ${x}';
  const query = db.read
    .selectFrom('settings')
    .selectAll()
    .select(sql`1`.as(name));
  expect(await query.execute()).toEqual([{ name: 'a', value: '0', [name]: 1 }]);

  await db.write((tx) => sql`alter table settings add column note text`.execute(tx));

  expect(await query.execute()).toEqual([{ name: 'a', value: '0', note: null, [name]: 1 }]);
});
