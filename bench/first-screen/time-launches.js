// Runs under scripts/with-desktop.js. Launches the app and an empty window in turn, and prints JSON.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { ELECTRON_ARGUMENTS } from '../../scripts/programs/electron.js';
import { projectFile } from '../../scripts/project/root.js';

const DEADLINE_MS = 120_000;
const [dataDir, runs] = process.argv.slice(2);

async function launch(...flags) {
  const entry = projectFile('bench/first-screen/electron-entry.js');
  const args = [entry, ...ELECTRON_ARGUMENTS, `--data=${dataDir}`, ...flags];
  const startedAt = performance.now();
  const electron = spawn(process.env.ELECTRON_EXEC_PATH, args, {
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: DEADLINE_MS,
  });
  const exited = once(electron, 'exit');
  const seen = { steps: {}, scripts: [] };
  for await (const line of createInterface(electron.stdout)) {
    if (!line.startsWith('launch ')) continue;
    const { step, script } = JSON.parse(line.slice('launch '.length));
    if (step) seen.steps[step] = performance.now() - startedAt;
    else seen.scripts.push(script);
  }
  await exited;
  if (!seen.steps.usable) throw new Error(`The window never became usable: ${args.join(' ')}`);
  return seen;
}

// The first launch of each makes its profile, and is not timed.
const { scripts } = await launch('--list-scripts');
await launch('--empty');
const launches = { scripts, app: [], empty: [] };
while (launches.app.length < Number(runs)) {
  launches.app.push((await launch()).steps);
  launches.empty.push((await launch('--empty')).steps);
}
console.log(JSON.stringify(launches));
