import { defineConfig } from 'vite';
import { pdfFiles } from './scripts/project/pdf-files.js';

/**
 * These load files of their own, and are the package's only `dependencies`. The rest is bundled,
 * which halves the time to start.
 */
export const UNBUNDLED = ['@photostructure/sqlite', 'pg', 'tinypool', 'wasm-vips'];

/** Fastify loads these only for JSON Schema and for `inject`, and the server uses neither. */
export const NEVER_LOADED = [
  '@fastify/ajv-compiler',
  '@fastify/fast-json-stringify-compiler',
  'light-my-request',
];

/** Each build lists the libraries in it, for scripts/project/credits.js. */
export const LICENCE_LIST = { fileName: '.vite/licences.json' };

/**
 * Node keeps the text of every script in memory, at twice the size if one character is not ASCII.
 * Names and lines stay, for the stack traces in a log.
 */
export const LEAN_SCRIPTS = {
  comments: false,
  minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
};

/** Builds what runs in plain Node: the `shopdesk` command and the server's worker threads. */
export default defineConfig({
  resolve: { tsconfigPaths: true },
  logLevel: 'warn',
  plugins: [pdfFiles()],
  ssr: { noExternal: true, external: UNBUNDLED },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/server',
    license: LICENCE_LIST,
    rolldownOptions: {
      external: NEVER_LOADED,
      output: LEAN_SCRIPTS,
      input: {
        cli: 'src/cli/main.ts',
        'backup-worker': 'src/server/operations/backups/worker/backup-worker.ts',
        'import-worker': 'src/server/operations/imports/reading/import-worker.ts',
        'invoice-worker': 'src/server/sales/invoices/pdf/drawing/invoice-worker.ts',
        'picture-worker': 'src/server/catalogue/pictures/scaling/picture-worker.ts',
      },
    },
  },
});
