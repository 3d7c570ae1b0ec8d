import { Command } from 'commander';
import { messageOf } from '@shared/message-of';
import { adminCommand } from './admin';
import { checkCommand } from './check';
import { exportCommand } from './export';
import { importCommand } from './import';
import { serveCommand } from './serve';

const program = new Command('shopdesk')
  .description('A back office with a shop built in')
  .addCommand(serveCommand())
  .addCommand(adminCommand())
  .addCommand(importCommand())
  .addCommand(exportCommand())
  .addCommand(checkCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
