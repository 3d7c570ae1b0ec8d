import type { PowerSaveBlocker } from 'electron';

type Blocker = Pick<PowerSaveBlocker, 'start' | 'stop'>;
type Level = Parameters<Blocker['start']>[0];

/** A kiosk or board needs its screen lit. A shared shop only needs the machine to stay up. */
export function keepAwake(
  blocker: Blocker,
): (needs: { isShowing: boolean; isSharing: boolean }) => void {
  let held: { level: Level; id: number } | undefined;

  return ({ isShowing, isSharing }) => {
    const forSharing = isSharing ? 'prevent-app-suspension' : undefined;
    const level = isShowing ? 'prevent-display-sleep' : forSharing;
    if (level === held?.level) return;
    if (held) blocker.stop(held.id);
    held = level && { level, id: blocker.start(level) };
  };
}
