import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { LIMITS } from '@shared/limits';
import { messageOf } from '@shared/message-of';
import { PICTURES_PATH } from '@shared/pictures';
import { idParams } from '@shared/schemas/fields';
import { pictureQuery, uploadSchema } from '@shared/schemas/products';
import type { Api } from '../http/api';
import { Refusal } from '../refusal';
import type { Shop } from '../shop';
import { loadPicture, savePicture } from './picture-store';

export async function pictureRoutes(app: Api, shop: Shop): Promise<void> {
  await app.register(multipart, { limits: { fileSize: LIMITS.pictureBytes, files: 1, parts: 20 } });

  app.post(
    '/api/uploads',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Upload a JPEG, PNG, WebP, AVIF or GIF picture in the multipart field "file"',
        consumes: ['multipart/form-data'],
        response: { 200: uploadSchema },
      },
    },
    async (request) => ({ secure_url: await savePicture(shop, await readUpload(request)) }),
  );

  app.get(
    `${PICTURES_PATH}:id`,
    {
      config: { access: 'public' },
      schema: {
        summary: 'An uploaded picture',
        params: idParams,
        querystring: pictureQuery,
        response: { 200: { content: { 'image/webp': { schema: z.unknown() } } } },
      },
    },
    async ({ params, query }, reply) => {
      const bytes = await loadPicture(shop.db.read, params.id, query.size);
      // The id is a digest of the content, so what it names never changes.
      return reply
        .type('image/webp')
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(bytes);
    },
  );
}

async function readUpload(request: Pick<FastifyRequest, 'file' | 'isMultipart'>): Promise<Buffer> {
  let file: Buffer | undefined;
  try {
    const part = request.isMultipart() ? await request.file() : undefined;
    file = await part?.toBuffer();
  } catch (error) {
    if (error instanceof Error && 'statusCode' in error) throw error;
    throw new Refusal('invalid_input', `The upload could not be read: ${messageOf(error)}`);
  }
  if (!file) throw new Refusal('invalid_input', 'Send the picture in the multipart field "file"');
  return file;
}
