import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { checkInput } from '../check-input';
import { Refusal } from '../refusal';
import { shapeRefusal } from './json-shape';
import { serializerCompiler } from './serialize';

const notJson = (): Refusal => new Refusal('invalid_input', 'Send the body as application/json');

/** Reads bodies as JSON, and holds requests and answers to their routes' schemas. */
export function validateWithZod(app: FastifyInstance): void {
  app.setSerializerCompiler(serializerCompiler);
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (data: unknown) => {
    const { value, problem } = checkInput(schema, data ?? {});
    return problem === undefined ? { value } : { error: new Refusal('invalid_input', problem) };
  });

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
