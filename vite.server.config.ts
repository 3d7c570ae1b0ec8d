import { defineConfig } from 'vite';

/** Builds what runs in plain Node: the `shopdesk` command and the server's worker threads. */
export default defineConfig({
  resolve: { tsconfigPaths: true },
  logLevel: 'warn',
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
