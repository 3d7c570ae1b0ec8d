/** Lets the others have their turn, and resolves when it is the caller's again. */
export type GiveWay = () => Promise<void>;

/**
 * Does the pieces of work side by side, but only one at a time. A shared machine's speed drifts
 * within minutes, so figures that are to be compared must be taken close together.
 */
export function byTurns<Result>(
  works: ((giveWay: GiveWay) => Promise<Result>)[],
): Promise<Result[]> {
  const waiting: (() => void)[] = [];
  const waitForTurn = (): Promise<void> => new Promise((resolve) => waiting.push(resolve));
  const wakeNext = (): void => waiting.shift()?.();

  function giveWay(): Promise<void> {
    const turn = waitForTurn();
    wakeNext();
    return turn;
  }

  return Promise.all(
    works.map(async (work, place) => {
      if (place > 0) await waitForTurn();
      return work(giveWay).finally(wakeNext);
    }),
  );
}
