import { createHash } from 'node:crypto';

type PickOne = <Item>(items: readonly Item[]) => Item;

/** Picks that look random, and are the same in every run with the same seed. */
export function seededPick(seed: string): PickOne {
  let draws = 0;
  return <Item>(items: readonly Item[]) => {
    const draw = createHash('sha256').update(`${seed} ${++draws}`).digest().readUInt32BE();
    return items[draw % items.length] as Item;
  };
}
