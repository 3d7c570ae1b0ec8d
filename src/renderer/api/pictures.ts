import { LIMITS } from '@shared/limits';
import type { Upload } from '@shared/schemas/products';
import { http } from './http';

/** Gives the address to save as a product's picture. */
export async function uploadPicture(file: File): Promise<string> {
  if (file.size > LIMITS.pictureBytes) {
    throw new Error(`A picture may be at most ${LIMITS.pictureBytes / 2 ** 20} MB.`);
  }
  // No time limit: a large photo on a slow line takes minutes.
  const { data } = await http.postForm<Upload>('/api/uploads', { file }, { timeout: 0 });
  return data.secure_url;
}
