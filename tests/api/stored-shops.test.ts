import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { backUpTo } from '@server/backups/take-backup';
import { checkShop } from '@server/check/check-shop';
import { MIGRATIONS } from '@server/db/migrations/in-order';
import { programFile } from '@server/process/program-file';
import { restore } from '../support/restore';
import { answersAt, fillSmallStore, OWNER } from '../support/small-store';
import { isPostgres, newLocation } from '../support/test-location';
import { startEmptyShop } from '../support/test-shop';

const STORES = programFile('tests', 'fixtures', 'stores');
const stored = readdirSync(STORES).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []);

test('a shop of the first release is among those stored', () => {
  expect(stored).toContain('v3');
});

test.for(stored)('the shop stored as %s opens with all that it held', async (name) => {
  const record = JSON.parse(await readFile(join(STORES, `${name}.json`), 'utf8'));
  const location = await newLocation({ mayBeMigrated: true });
  // On SQLite it is the shop's own file, which an update finds in place.
  const file = join(location.dataDir, isPostgres ? 'backup' : 'shop.sqlite');
  await writeFile(file, gunzipSync(await readFile(join(STORES, `${name}.sqlite.gz`))));
  if (isPostgres) await restore(location, file);

  const shop = await startEmptyShop({ location, now: () => record.now });

  // A later version may answer more, but nothing less.
  expect(await answersAt(shop, Object.keys(record.answers))).toMatchObject(record.answers);
  expect(await checkShop(shop.server.shop.db, () => undefined)).toMatchObject({ faults: 0 });
  const recovery = { ...OWNER, code: record.recoveryCode };
  expect((await shop.visitor.post('/api/users/recover', recovery)).status).toBe(200);
});

if (process.env.STORE_SHOP) {
  test('a shop of this version is stored, over no other', async () => {
    const shop = await startEmptyShop();
    const { paths, recoveryCode } = await fillSmallStore(shop);
    const answers = await answersAt(shop, paths);
    const file = join(shop.location.dataDir, 'backup');
    expect(await backUpTo(shop.location, file)).toBeLessThan(2e6);

    const name = join(STORES, `v${MIGRATIONS.length}`);
    const record = { now: shop.server.shop.now(), recoveryCode, answers };
    await writeFile(`${name}.sqlite.gz`, gzipSync(await readFile(file)), { flag: 'wx' });
    await writeFile(`${name}.json`, JSON.stringify(record), { flag: 'wx' });
  });
}
