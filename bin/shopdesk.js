#!/usr/bin/env node
import { existsSync } from 'node:fs';

const command = new URL('../out/server/cli.js', import.meta.url);
if (existsSync(command)) {
  await import(command.href);
} else {
  console.error('Shopdesk is not built yet. Run "npm start" or "npm run build" in its folder.');
  process.exitCode = 1;
}
