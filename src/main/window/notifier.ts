import { Notification } from 'electron';
import type { Notice } from '@shared/bridge';
import { programFile } from '@server/process/program-file';

/** Shows the system's notifications. Each replaces the last, so a busy hour leaves no pile. */
export function createNotifier(open: (route: string) => void): (notice: Notice) => void {
  // Also keeps it from being collected, which would lose its click.
  let latest: Notification | undefined;

  return ({ title, body, route }) => {
    if (!Notification.isSupported()) return;
    latest?.close();
    latest = new Notification({ title, body, icon: programFile('resources/icon.png') });
    latest.on('click', () => open(route));
    latest.show();
  };
}
