import type { BrowserWindow, IpcMain, IpcMainInvokeEvent, WebContents } from 'electron';
import type { BridgeEvent, BridgeEventPayload } from '@shared/bridge';
import { isAppPage } from '../app-scheme/app-origin';
import type { Log } from '../log-file';
import type { BridgeCalls } from './bridge-calls';

export interface ServeBridgeOptions {
  ipcMain: Pick<IpcMain, 'handle'>;
  /** The one page that may call. */
  contents: WebContents;
  calls: BridgeCalls;
  log: Log;
}

export function serveBridge({ ipcMain, contents, calls, log }: ServeBridgeOptions): void {
  const isFromApp = ({ sender, senderFrame }: IpcMainInvokeEvent) =>
    sender === contents && senderFrame?.parent === null && isAppPage(senderFrame.url);

  for (const [name, call] of Object.entries(calls)) {
    ipcMain.handle(name, (event, ...args: unknown[]) => {
      if (isFromApp(event)) return call(args);
      log.warn(`Refused ${name} from a page that is not the app`);
      throw new Error('This page may not use the bridge.');
    });
  }
}

export function sendBridgeEvent<Name extends BridgeEvent>(
  window: BrowserWindow,
  name: Name,
  payload: BridgeEventPayload<Name>,
): void {
  if (!window.isDestroyed()) window.webContents.send(name, payload);
}
