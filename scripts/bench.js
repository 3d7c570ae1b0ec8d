// npm run bench: builds the server and the benchmarks, then runs them. See docs/benchmarks.md.
import { buildBench, buildIfNeeded } from './project/build.js';
import { installIfNeeded } from './project/install.js';
import { run } from './project/run.js';

await installIfNeeded();
await buildIfNeeded();
await buildBench();
process.exitCode = await run([process.execPath, 'out/bench/main.js', ...process.argv.slice(2)]);
