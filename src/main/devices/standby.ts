import { spawn, type ChildProcess } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import type { Command } from '../launch-options';
import type { Log } from '../log-file';

const LOOK_EVERY_MS = 500;

/**
 * Nothing inside an app can bring it back from a crash. So a kiosk keeps a second copy of the app
 * waiting, which has opened nothing yet and starts up if the first is gone without dismissing it.
 */
export function keepStandby({ program, args }: Command, log: Log): (isWanted: boolean) => void {
  let standby: ChildProcess | undefined;

  return (isWanted) => {
    if (isWanted && !standby) {
      standby = spawn(program, args, { detached: true, stdio: 'ignore' });
      standby.on('error', (error) => log.warn(`The standby did not start: ${error.message}`));
      standby.on('spawn', () => log.info(`The standby is process ${standby?.pid ?? 'none'}`));
      standby.unref();
    } else if (!isWanted) {
      // It holds nothing, and a gentler signal would wait for the start that it must not reach.
      standby?.kill('SIGKILL');
      standby = undefined;
    }
  };
}

export async function waitForEndOf(pid: number): Promise<void> {
  while (isRunning(pid)) await delay(LOOK_EVERY_MS);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
