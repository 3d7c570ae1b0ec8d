import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const resolve = { tsconfigPaths: true };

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
  },
});
