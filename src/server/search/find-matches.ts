import { digestOf, type CatalogueIndex, type Entry } from './catalogue-index';
import { ClauseMarks, type Audience } from './clause-marks';
import { fieldsAsTyped, pointsFor } from './fields';
import { readingsOf, type Reading } from './read-query';

export interface Match {
  entry: Entry;
  /** A whole number. Higher is better. */
  relevance: number;
  /** Whether it was found only by forgiving a typo. */
  isApproximate: boolean;
}

/** A family may fall one short of what a query weighs: it may lack one loose clause. */
const WEIGHTS = { required: 2, loose: 1, optional: 0 };

const WHOLE_NAME_POINTS = 1000;
/** Between equal points, the shorter name wins: more of it was asked for. */
const LONGEST_NAME = 31;

/** Numbers by slot. A search runs without a pause, so all share these, and leave them zero. */
const tallyOf = (slots: number): Record<'marks' | 'points' | 'weight' | 'typos', Uint32Array> => ({
  marks: new Uint32Array(slots),
  points: new Uint32Array(slots),
  weight: new Uint32Array(slots),
  typos: new Uint32Array(slots),
});
let tally = tallyOf(0);

/** The families that hold every word of the query, in no order. */
export function findMatches(index: CatalogueIndex, query: string, audience: Audience): Match[] {
  if (tally.marks.length < index.entries.length) tally = tallyOf(2 * index.entries.length);
  for (const reading of readingsOf(query)) {
    const matches = matchesOf(index, reading, audience, digestOf(query));
    if (matches.length > 0) return matches;
  }
  return [];
}

function matchesOf(
  index: CatalogueIndex,
  reading: Reading,
  audience: Audience,
  queryDigest: number,
): Match[] {
  const { points, weight, typos } = tally;
  const { slots, fullWeight } = tallyClauses(index, reading, audience);
  const matches: Match[] = [];
  for (const slot of slots) {
    const shortfall = fullWeight - (weight[slot] ?? 0);
    const entry = shortfall <= WEIGHTS.loose ? index.entries[slot] : undefined;
    if (entry && (entry.isListed || audience === 'staff')) {
      const sum = (points[slot] ?? 0) + (entry.nameDigest === queryDigest ? WHOLE_NAME_POINTS : 0);
      matches.push({
        entry,
        relevance: sum * (LONGEST_NAME + 1) - Math.min(entry.nameWords, LONGEST_NAME),
        isApproximate: reading.doubtsEveryWord || typos[slot] === 1,
      });
    }
    points[slot] = weight[slot] = typos[slot] = 0;
  }
  return matches;
}

/** Adds each clause to the families that still stand a chance. Gives every slot it wrote to. */
function tallyClauses(
  index: CatalogueIndex,
  { clauses, doubtsEveryWord }: Reading,
  audience: Audience,
): { slots: number[]; fullWeight: number } {
  const { marks, points, weight, typos } = tally;
  const slots: number[] = [];
  let fullWeight = 0;
  for (const clause of clauses.toSorted((a, b) => WEIGHTS[b.need] - WEIGHTS[a.need])) {
    const found = new ClauseMarks(index, audience, marks);
    found.find(clause, doubtsEveryWord);
    const own = WEIGHTS[clause.need];
    let kept = 0;
    for (const slot of found.slots) {
      const [held, mark] = [weight[slot] ?? 0, marks[slot] ?? 0];
      marks[slot] = 0;
      if (fullWeight - held > WEIGHTS.loose || held + own === 0) continue;
      if (held === 0) slots.push(slot);
      weight[slot] = held + own;
      points[slot] = (points[slot] ?? 0) + pointsFor(mark);
      if (!fieldsAsTyped(mark)) typos[slot] = 1;
      kept += 1;
    }
    fullWeight += own;
    if (kept === 0 && clause.need === 'required') break;
  }
  return { slots, fullWeight };
}
