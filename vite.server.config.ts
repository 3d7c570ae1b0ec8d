import { defineConfig } from 'vite';

/** These load files of their own. The rest is bundled, which halves the time to start. */
export const UNBUNDLED = ['@photostructure/sqlite', 'pg', 'tinypool', 'wasm-vips'];

/** Builds what runs in plain Node: the `shopdesk` command and the server's worker threads. */
export default defineConfig({
  resolve: { tsconfigPaths: true },
  logLevel: 'warn',
  ssr: { noExternal: true, external: UNBUNDLED },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/server',
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        'import-worker': 'src/server/imports/import-worker.ts',
        'picture-worker': 'src/server/pictures/picture-worker.ts',
      },
    },
  },
});
