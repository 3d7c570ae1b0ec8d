import { siblingsOf } from './siblings.js';

/** Each name may import those after it. */
const inOrder = (...names) =>
  Object.fromEntries(names.map((name, index) => [name, names.slice(index + 1)]));

/** For each of these folders, every name in it and what that name may import. */
const MAY_IMPORT = {
  src: {
    main: ['server', 'shared'],
    cli: ['server', 'shared'],
    preload: ['shared'],
    renderer: ['shared'],
    server: ['shared'],
    shared: [],
  },
  'src/server': inOrder(
    'app',
    'operations',
    'selling',
    'sales',
    'catalogue',
    'people',
    'store',
    'platform',
  ),
  'src/server/catalogue': inOrder(
    'editing',
    'listing',
    'search',
    'reviews',
    'pictures',
    'stock',
    'products',
  ),
  'src/renderer': inOrder('main.tsx', 'app', 'features', 'entities', 'ui', 'lib'),
  'src/main': inOrder(
    'index.ts',
    'background',
    'backups',
    'bridge',
    'devices',
    'window',
    'app-scheme',
    'shop',
    'lifecycle',
    'profile',
  ),
  'src/cli': inOrder(
    'main.ts',
    'explain-failure.ts',
    'commands',
    'shop-command.ts',
    'print-update.ts',
  ),
  'src/shared': inOrder(
    'desktop',
    'delivery',
    'orders',
    'catalogue',
    'api',
    'addresses',
    'text',
    'words',
    'money',
    'time',
    'errors',
    'lists',
  ),
};

const FEATURES_OR_GROUP = /^src\/renderer\/features(\/[^/]+)?$/;
const MIGRATIONS = 'src/server/platform/db/migrations/';

/** The rule that an import breaks, in words. */
export function ruleBrokenBy(one) {
  const { folder, user, used } = siblingsOf(one);
  if (MAY_IMPORT[folder]?.[user]?.includes(used) === false && used in MAY_IMPORT[folder]) {
    return `In ${folder}, ${user} may not import ${used}`;
  }
  if (FEATURES_OR_GROUP.test(folder)) return 'Features do not import each other';
  if (/\/migrations\/\d/.test(one.to) && !one.from.startsWith(MIGRATIONS)) {
    return 'A migration is frozen, so live code imports nothing from it';
  }
  // It may name the dialects, which are a type.
  const isLive = !one.to.startsWith(MIGRATIONS) && !one.to.endsWith('/db/database.ts');
  if (isLive && /\/migrations\/\d/.test(one.from)) {
    return 'A migration is frozen, so it imports nothing from live code';
  }
  return undefined;
}

/** The files and folders that should be named above, and are not. */
export function findUnplaced(files) {
  return Object.entries(MAY_IMPORT).flatMap(([folder, placed]) => {
    const inside = files.filter((file) => file.startsWith(`${folder}/`));
    const names = new Set(inside.map((file) => file.slice(folder.length + 1).split('/')[0]));
    return [...names].filter((name) => !(name in placed)).map((name) => `${folder}/${name}`);
  });
}
