// npm runs this before it packs Shopdesk or installs it from git, so that the package is built.
import { buildIfNeeded } from './project/build.js';
import { installIfNeeded } from './project/install.js';

await installIfNeeded();
await buildIfNeeded();
