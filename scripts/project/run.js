import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { projectFile, ROOT } from './root.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

export const isRoot = process.getuid?.() === 0;

/**
 * Runs a command in this terminal and gives its exit code. Asked to stop, it lets the command end
 * first and then leaves through `process.exit`, so that `exit` listeners tidy up.
 */
export async function run([program, ...args], options = {}) {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  let isStopping = false;
  const stop = (signal) => {
    isStopping = true;
    // Ctrl+C has already reached the command, and a second one would cut its clean stop short.
    if (signal !== 'SIGINT' || !process.stdin.isTTY) child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  const [code, signal] = await once(child, 'exit').catch((error) => fail(error.message));
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  const exitCode = code ?? 128 + constants.signals[signal];
  if (isStopping) process.exit(exitCode);
  return exitCode;
}

/** The command of an installed package, in a form that needs no shell on Windows. */
export function packageCommand(packageName, ...args) {
  const folder = projectFile('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  return [process.execPath, `${folder}/${Object.values(bin)[0]}`, ...args];
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
