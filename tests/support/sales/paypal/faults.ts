const NAMES = {
  400: 'INVALID_REQUEST',
  401: 'AUTHENTICATION_FAILURE',
  403: 'NOT_AUTHORIZED',
  404: 'RESOURCE_NOT_FOUND',
  422: 'UNPROCESSABLE_ENTITY',
  429: 'RATE_LIMIT_REACHED',
  500: 'INTERNAL_SERVER_ERROR',
  503: 'SERVICE_UNAVAILABLE',
};

/** A refusal in the shape of PayPal's. It has no wording, so nothing can come to rely on any. */
export class Fault extends Error {
  readonly body: object;

  constructor(
    readonly status: number,
    issue?: string,
  ) {
    super(issue ?? NAMES[status]);
    this.body = { name: NAMES[status], debug_id: 'f00dfeed', details: issue && [{ issue }] };
  }
}

export function demand(condition: unknown, status: number, issue?: string): asserts condition {
  if (!condition) throw new Fault(status, issue);
}
