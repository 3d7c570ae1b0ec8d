import { Command } from 'commander';
import { messageOf } from '@shared/message-of';
import { adminCommand } from './admin';
import { exportCommand } from './export';
import { importCommand } from './import';
import { serveCommand } from './serve';

const program = new Command('shopdesk')
  .description('A back office with a shop built in')
  .addCommand(serveCommand())
  .addCommand(adminCommand())
  .addCommand(importCommand())
  .addCommand(exportCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
