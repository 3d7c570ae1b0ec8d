import { setFlagsFromString } from 'node:v8';

/**
 * For a process that runs a server or an import, and nothing else. Left alone, V8 lets the heap grow to several
 * times what is in use, and keeps it. It reads these two flags as it goes, so they may be set late.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--semi-space-growth-factor=1');
}
