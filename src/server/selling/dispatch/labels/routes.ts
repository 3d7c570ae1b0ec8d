import { z } from 'zod';
import {
  labelFileBody,
  labelFileSchema,
  savedLayoutSchema,
  layoutFields,
  layoutUpdateBody,
  newLayoutBody,
  sampleFileBody,
} from '@shared/api/delivery/labels';
import { idParams, messageSchema, onlyLoaded } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { msg } from '@shared/words/phrase';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { readUpload, withUploads } from '@server/platform/http/bodies/read-upload';
import { readSetting } from '@server/store/settings/stored-settings';
import { createLayout, deleteLayout, listLayouts, updateLayout } from './layouts/manage-layouts';
import { listPresets } from './layouts/presets';

const readSample = readUpload(msg('A sample file'), LIMITS.trackingFileBytes);

export function labelRoutes(app: Api, shop: Context): void {
  const { read } = shop.db;

  app.post(
    '/api/orders/label-file',
    {
      config: { access: 'staff' },
      schema: {
        summary: "Make a label tool's file for what a selection has to send now",
        body: labelFileBody,
        response: { 200: labelFileSchema },
      },
    },
    // The tables of letters and encodings are large, so they are loaded with the first file.
    async ({ body }) => (await import('./label-file')).makeLabelFile(shop, body),
  );

  app.get(
    '/api/label-layouts',
    {
      config: { access: 'staff' },
      schema: {
        summary: "The saved layouts of label tools' files",
        response: { 200: z.array(savedLayoutSchema) },
      },
    },
    () => listLayouts(read),
  );

  app.get(
    '/api/label-layouts/presets',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'The built-in layouts, to be completed and saved',
        response: { 200: z.array(layoutFields) },
      },
    },
    () => listPresets(read),
  );

  withUploads(app, (scope) =>
    scope.post(
      '/api/label-layouts/guess',
      {
        config: { access: 'admin' },
        schema: {
          summary: 'Guess a layout from a header row or a sample file, without saving it',
          consumes: ['multipart/form-data'],
          body: sampleFileBody,
          response: { 200: layoutFields },
        },
        preValidation: readSample,
      },
      async ({ body }) => {
        const { guessLayout } = await import('./layouts/guess-layout');
        return guessLayout(
          Buffer.from(await body.file.arrayBuffer()),
          await readSetting(read, 'country'),
        );
      },
    ),
  );

  app.post(
    '/api/label-layouts',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Save a layout',
        body: newLayoutBody,
        response: { 201: savedLayoutSchema },
      },
    },
    async (request, reply) =>
      reply.status(201).send(await createLayout(shop, request.body, accountOf(request))),
  );

  app.put(
    '/api/label-layouts/:id',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Change a layout',
        params: idParams,
        body: layoutUpdateBody,
        response: { 200: savedLayoutSchema },
      },
    },
    (request) => updateLayout(shop, request.params.id, request.body, accountOf(request)),
  );

  app.delete(
    '/api/label-layouts/:id',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Delete a layout',
        params: idParams,
        body: onlyLoaded,
        response: { 200: messageSchema },
      },
    },
    async (request) => {
      await deleteLayout(shop, request.params.id, request.body ?? {}, accountOf(request));
      return { message: msg('Layout deleted') };
    },
  );
}
