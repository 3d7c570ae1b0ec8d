import { readFile } from 'node:fs/promises';
import swagger from '@fastify/swagger';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { errorSchema } from '@shared/schemas/errors';
import { programFile } from '../locations';
import type { Api } from './api';

/** Describes each route that is added after this, from its schemas and its declared access. */
export async function describeRoutes(app: Api): Promise<void> {
  const manifest: unknown = JSON.parse(await readFile(programFile('package.json'), 'utf8'));
  const { version } = z.object({ version: z.string() }).parse(manifest);

  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Shopdesk', version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transformObject: jsonSchemaTransformObject,
    transform(document) {
      const { access, devices } = document.route.config ?? {};
      const schema = {
        ...document.schema,
        response: { ...(document.schema.response as object), default: errorSchema },
        security: access === 'public' ? [] : [{ token: [] }],
        'x-access': access,
        'x-devices': devices,
      };
      return jsonSchemaTransform({ ...document, schema });
    },
  });

  app.get(
    '/api/openapi.json',
    {
      config: { access: 'public' },
      schema: { summary: 'This description', response: { 200: z.unknown() } },
    },
    () => app.swagger(),
  );
}
