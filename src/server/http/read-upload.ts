import { buffer } from 'node:stream/consumers';
import type { FastifyRequest } from 'fastify';
import { messageOf } from '@shared/message-of';
import { Refusal, tooLarge } from '../refusal';

/** A hook that makes the uploaded file the request's body, for the route's schema to check. */
export function readUpload(what: string, fileSize: number) {
  return async (request: FastifyRequest): Promise<void> => {
    let part;
    try {
      part = request.isMultipart() ? await request.file({ limits: { fileSize } }) : undefined;
      if (part)
        request.body = { [part.fieldname]: new File([await buffer(part.file)], part.filename) };
    } catch (error) {
      throw new Refusal('invalid_input', `The upload could not be read: ${messageOf(error)}`);
    }
    if (part?.file.truncated) throw tooLarge(what, fileSize);
  };
}
