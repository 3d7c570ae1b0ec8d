import type { ImportedFamily } from './catalogue';

/** Few enough that writing them holds up no shopper for long. */
const BATCH_VARIANTS = 750;
/** As much work as a variant. */
const [PICTURES, CHARACTERS] = [2, 1000];

/**
 * Whole families, as JSON. A large catalogue takes a fraction of the memory like this, and a worker
 * hands it over without a copy.
 */
export type Batch = Uint8Array<ArrayBuffer>;

export function packBatches(families: Iterable<ImportedFamily>): Batch[] {
  const batches: Batch[] = [];
  let waiting: ImportedFamily[] = [];
  let fullness = 0;
  function pack(): void {
    batches.push(new TextEncoder().encode(JSON.stringify(waiting)));
    [waiting, fullness] = [[], 0];
  }
  for (const family of families) {
    waiting.push(family);
    const { variants, gallery = [], values } = family;
    fullness += variants.length + gallery.length / PICTURES;
    fullness += (values.description?.length ?? 0) / CHARACTERS;
    if (fullness >= BATCH_VARIANTS) pack();
  }
  if (waiting.length > 0) pack();
  return batches;
}

export const unpack = (batch: Batch): ImportedFamily[] =>
  JSON.parse(new TextDecoder().decode(batch)) as ImportedFamily[];
