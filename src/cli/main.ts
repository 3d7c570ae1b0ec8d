import { Command } from 'commander';
import { messageOf } from '@shared/message-of';
import { adminCommand } from './admin';
import { importCommand } from './import';
import { serveCommand } from './serve';

const program = new Command('shopdesk')
  .description('A back office with a shop built in')
  .addCommand(serveCommand())
  .addCommand(adminCommand())
  .addCommand(importCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
