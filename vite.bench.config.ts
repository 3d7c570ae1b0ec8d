import { defineConfig } from 'vite';

/** Builds the benchmarks, which fill their store through the shop's own code. */
export default defineConfig({
  resolve: { tsconfigPaths: true },
  logLevel: 'warn',
  build: { ssr: 'bench/main.ts', target: 'node20', outDir: 'out/bench' },
});
