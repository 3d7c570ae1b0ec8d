import { createHash } from 'node:crypto';

type PickOne = <Item>(items: readonly Item[]) => Item;

const drawOf = (seed: string, number: number): number =>
  createHash('sha256').update(`${seed} ${number}`).digest().readUInt32BE();

/** Picks that look random, and are the same in every run with the same seed. */
export function seededPick(seed: string): PickOne {
  let draws = 0;
  return <Item>(items: readonly Item[]) => items[drawOf(seed, ++draws) % items.length] as Item;
}

/** Every item once, in an order that looks random and is the same in every run. */
export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  return items
    .map((item, index) => ({ item, place: drawOf(seed, index) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
