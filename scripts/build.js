// npm run build: the command, the desktop app and the renderer, into out/.
import { buildAll } from './project/build.js';
import { installIfNeeded } from './project/install.js';

await installIfNeeded();
await buildAll();
