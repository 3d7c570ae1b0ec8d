import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '@server/platform/db/migrations/in-order';
import { statementsBetween } from '@server/platform/db/migrations/migrate';

// Add a line for a new migration. Never change one: shops have run what it stands for.
const DIGESTS = [
  '3f3fb1e64970c141283538295d2f104a5a2a6e93af691bb6541c37ec92a8b1b0',
  '5f6e24a222bd49cd1ff8c03c4c354bb9aeba7d1ed94d604a4186202377e3d74e',
  '9c349415352c6a349663f9bd694b53ff0006d8f6f0853b4c377b385247163553',
  '4733c3c7fcbfb2ec42dbe84a2125f71c34c9946a9a0e87c29527f956e5e10992',
  '96c7e7f065989b4525b1aec83de28ec33dec911bd1be0a6c84d64e26cb4cd024',
  '48e3a2648e503ff77167e8ecff23734561313b18fc3272e118a5ee104ead6d43',
  '76cd0164588f0db87df9f48ac0cb6d34cf4e895f3a4bbf0bf0ea1af7994f6911',
  '350e9296736dcda846a00f93467f827dbddc6207da29917a9d28fc9297e3338b',
  '322a53f4bc22b72164afea3e642447d4d92409d2ec4b93959dded0330548072d',
  '36b65b32c162201b91e411a4661ec6450b1086653bc11152a65c6c6d20611ecb',
];

test('no migration changes, also not through the code that writes its SQL', () => {
  const digests = MIGRATIONS.map((_, index) => {
    const sql = ['sqlite', 'postgres'].flatMap((dialect) =>
      statementsBetween(index, index + 1, dialect),
    );
    return hash('sha256', sql.join(';').replace(/\s+/g, ' '));
  });
  expect(digests).toEqual(DIGESTS);
});
