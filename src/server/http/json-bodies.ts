import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal';
import { shapeRefusal } from './json-shape';

const notJson = (): Refusal => new Refusal('invalid_input', 'Send the body as application/json');

/** Reads bodies as JSON. */
export function readJsonBodies(app: FastifyInstance): void {
  // Clients label an empty body in all sorts of ways, and several calls have one.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (request, body, done) => {
    const isJson = /^application\/json\b/i.test(request.headers['content-type'] ?? '');
    const refusal = isJson ? shapeRefusal(body) : notJson();
    if (body === '') done(null);
    else if (refusal) done(refusal);
    else void parseJson(request, body, done);
  });

  // An upload reads its own body. Elsewhere a form would pass for an empty body, which for a refund
  // means the whole order.
  app.addContentTypeParser('multipart/form-data', (request, _body, done) => {
    const { schema } = request.routeOptions;
    done(schema?.body && !schema.consumes ? notJson() : null);
  });
}
