import { followGallery } from '@shared/pictures';
import type { Transaction } from '../db/database';

export const parseGallery = (json: string): string[] => JSON.parse(json) as string[];

/** A gallery as `families.images` holds it, with each picture once. */
export const galleryColumn = (images: string[]): string =>
  JSON.stringify([...new Set(images)].filter(Boolean));

export interface FamilyPictures {
  gallery: string[];
  variants: { id: string; image: string }[];
}

/** Needs the catalogue's lock. Gives nothing if the family is gone. */
export async function lockPictures(
  tx: Transaction,
  familyId: string,
): Promise<FamilyPictures | undefined> {
  const family = await tx
    .selectFrom('families')
    .select('images')
    .where('id', '=', familyId)
    .executeTakeFirst();
  const variants = await tx
    .selectFrom('products')
    .select(['id', 'image'])
    .where('family_id', '=', familyId)
    .orderBy('id')
    .forUpdate()
    .execute();
  return family && { gallery: parseGallery(family.images), variants };
}

/** Writes what differs between the two. */
export async function writePictures(
  tx: Transaction,
  familyId: string,
  before: FamilyPictures,
  after: FamilyPictures,
): Promise<void> {
  const images = galleryColumn(after.gallery);
  if (images !== galleryColumn(before.gallery)) {
    await tx.updateTable('families').set({ images }).where('id', '=', familyId).execute();
  }
  const had = new Map(before.variants.map(({ id, image }) => [id, image]));
  for (const { id, image } of after.variants) {
    if (image === had.get(id)) continue;
    await tx.updateTable('products').set({ image }).where('id', '=', id).execute();
  }
  await tx.announce('products');
}

export function withGallery(before: FamilyPictures, gallery: string[]): FamilyPictures {
  return { gallery, variants: followGallery(before.variants, before.gallery, gallery) };
}

/** Needs the catalogue's lock. Call it before setting any variant's own picture. */
export async function setGallery(
  tx: Transaction,
  familyId: string,
  images: string[],
): Promise<void> {
  const before = await lockPictures(tx, familyId);
  if (before) await writePictures(tx, familyId, before, withGallery(before, images));
}
