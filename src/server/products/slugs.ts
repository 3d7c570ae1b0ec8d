import { LIMITS } from '@shared/limits';
import type { Transaction } from '../db/database';

/** Leaves room for the number that makes a slug unique. */
const STEM_LENGTH = LIMITS.slugLength - 10;

/** Keeps the letters and digits of any script, and puts a hyphen for all else. May be empty. */
export function slugify(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .slice(0, STEM_LENGTH)
    .split(/[^\p{L}\p{N}\p{M}_]+/u)
    .filter((word) => /[\p{L}\p{N}]/u.test(word))
    .join('-');
}

/** What a slug that is made from a name begins with. */
export const stemOf = (name: string): string => slugify(name) || 'product';

/** Needs the catalogue's lock. */
export async function isSlugFree(tx: Transaction, slug: string, forId: string): Promise<boolean> {
  const holder = await tx
    .selectFrom('families')
    .select('id')
    .where('slug', '=', slug)
    .executeTakeFirst();
  return !holder || holder.id === forId;
}

/** A slug made from the name that no other family has. Needs the catalogue's lock. */
export async function freeSlugFor(tx: Transaction, name: string, forId: string): Promise<string> {
  const stem = stemOf(name);
  let slug = stem;
  for (let number = 2; !(await isSlugFree(tx, slug, forId)); number += 1) {
    slug = `${stem}-${number}`;
  }
  return slug;
}
