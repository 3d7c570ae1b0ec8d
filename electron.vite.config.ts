import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const resolve = { tsconfigPaths: true };
const devServer = { host: '127.0.0.1', port: 4781 };

export default defineConfig({
  main: { resolve },
  preload: {
    resolve,
    // A sandboxed preload must be one CommonJS file that loads no packages.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve,
    plugins: [react()],
    build: { minify: true },
    // The page's own address is app://shopdesk, so hot reload must be told where its socket is.
    server: { ...devServer, strictPort: true, ws: { ...devServer, protocol: 'ws' } },
  },
});
