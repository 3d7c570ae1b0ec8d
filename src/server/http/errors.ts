import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '@shared/limits';
import { ERROR_STATUSES } from '@shared/schemas/errors';
import { Refusal } from '../refusal';

const megabytes = (bytes: number): string => `${bytes / 1024 / 1024} MB`;

/** The one place where a failure becomes an answer. */
export function answerError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { code, message } = error instanceof Refusal ? error : refusalFor(error);
  if (code === 'internal') {
    request.log.error({ err: error }, `${request.method} ${request.routeOptions.url ?? ''} failed`);
  }
  void reply.status(ERROR_STATUSES[code]).type('application/json').send({ message, code });
}

function refusalFor({ code, statusCode = 500, message }: FastifyError): Refusal {
  if (code === 'FST_REQ_FILE_TOO_LARGE') {
    return new Refusal('too_large', `A picture may be up to ${megabytes(LIMITS.pictureBytes)}`);
  }
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new Refusal('too_large', `A request may be up to ${megabytes(LIMITS.requestBytes)}`);
  }
  if (statusCode === 413) return new Refusal('too_large', message);
  if (statusCode < 500) return new Refusal('invalid_input', message);
  return new Refusal('internal', 'Something went wrong in the shop. Please try again.');
}
