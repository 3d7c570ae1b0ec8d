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

/**
 * A variant keeps its own picture. One that has none, or whose picture leaves the gallery, gets the
 * first. Variants that all show the first picture go on doing so.
 */
export function withGallery(before: FamilyPictures, gallery: string[]): FamilyPictures {
  const allShowFirst = before.variants.every(({ image }) => image === before.gallery[0]);
  const isDropped = (image: string): boolean =>
    before.gallery.includes(image) && !gallery.includes(image);
  const variants = before.variants.map(({ id, image }) => ({
    id,
    image: allShowFirst || image === '' || isDropped(image) ? (gallery[0] ?? '') : image,
  }));
  return { gallery, variants };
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
