import { buffer } from 'node:stream/consumers';
import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { LIMITS } from '@shared/limits';
import { messageOf } from '@shared/message-of';
import { PICTURES_PATH } from '@shared/pictures';
import { idParams } from '@shared/schemas/fields';
import { pictureQuery, uploadBody, uploadSchema } from '@shared/schemas/products';
import type { Api } from '../http/api';
import { Refusal, tooLarge } from '../refusal';
import type { Shop } from '../shop';
import { loadPicture, savePicture } from './picture-store';

export async function pictureRoutes(app: Api, shop: Shop): Promise<void> {
  await app.register(multipart, { limits: { fileSize: LIMITS.pictureBytes, files: 1, parts: 20 } });

  app.post(
    '/api/uploads',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Upload a JPEG, PNG, WebP, AVIF or GIF picture',
        consumes: ['multipart/form-data'],
        body: uploadBody,
        response: { 200: uploadSchema },
      },
      preValidation: readUpload,
    },
    async ({ body }) => ({
      secure_url: await savePicture(shop, new Uint8Array(await body.file.arrayBuffer())),
    }),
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

/** Makes the uploaded file the request's body, for the route's schema to check. */
async function readUpload(request: FastifyRequest): Promise<void> {
  let part;
  try {
    part = request.isMultipart() ? await request.file() : undefined;
    if (part)
      request.body = { [part.fieldname]: new File([await buffer(part.file)], part.filename) };
  } catch (error) {
    throw new Refusal('invalid_input', `The upload could not be read: ${messageOf(error)}`);
  }
  if (part?.file.truncated) throw tooLarge('A picture', LIMITS.pictureBytes);
}
