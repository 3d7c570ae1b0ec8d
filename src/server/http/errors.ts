import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '@shared/limits';
import { ERROR_STATUSES } from '@shared/schemas/errors';
import { outageOf } from '../outage';
import { logFailure } from '../process/log-failure';
import { Refusal, tooLarge } from '../refusal';

/** The one place where a failure becomes an answer. */
export function answerError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { code, message } = error instanceof Refusal ? error : refusalFor(error);
  if (!(error instanceof Refusal) && ERROR_STATUSES[code] >= 500) {
    const route = `${request.method} ${request.routeOptions.url ?? ''}`;
    logFailure(request.server.log, error, `${route} failed`);
  }
  void reply.status(ERROR_STATUSES[code]).type('application/json').send({ message, code });
}

function refusalFor(error: FastifyError): Refusal {
  const { statusCode = 500, message } = error;
  const outage = outageOf(error);
  if (outage) return new Refusal('unavailable', outage);
  if (statusCode === 413) return tooLarge('A request', LIMITS.requestBytes);
  if (statusCode < 500) return new Refusal('invalid_input', message);
  return new Refusal('internal', 'Something went wrong in the shop. Please try again.');
}
