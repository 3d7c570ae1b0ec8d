import { setImmediate as nextTurn } from 'node:timers/promises';

/** Each round of the event loop admits one waiting visitor, and costs next to nothing if none waits. */
const ROUNDS = 16;

/** For the pause between two parts of long work. */
export async function letOthersIn(): Promise<void> {
  for (let round = 0; round < ROUNDS; round += 1) await nextTurn();
}
