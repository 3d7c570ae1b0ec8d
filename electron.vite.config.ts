import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { LEAN_SCRIPTS, LICENCE_LIST, NEVER_LOADED, UNBUNDLED } from './vite.server.config';

const resolve = { tsconfigPaths: true };
const devServer = { host: '127.0.0.1', port: 4781 };

export default defineConfig({
  main: {
    resolve,
    build: {
      externalizeDeps: false,
      license: LICENCE_LIST,
      rolldownOptions: {
        external: [...UNBUNDLED, ...NEVER_LOADED],
        output: LEAN_SCRIPTS,
        checks: { bundlerTimings: false },
      },
    },
  },
  preload: {
    resolve,
    // A sandboxed preload must be one CommonJS file that loads no packages.
    build: {
      externalizeDeps: false,
      isolatedEntries: true,
      rolldownOptions: {
        input: { index: 'src/preload/index.ts', device: 'src/preload/device.ts' },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    resolve,
    plugins: [react()],
    // The first script is about 1,000 kB before gzip, nearly all of it React and Ant Design.
    build: { minify: true, chunkSizeWarningLimit: 1100, license: LICENCE_LIST },
    // The page's own address is app://shopdesk, so hot reload must be told where its socket is.
    server: { ...devServer, strictPort: true, ws: { ...devServer, protocol: 'ws' } },
  },
});
