import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { Bridge, BridgeCall, BridgeEvent, BridgeEventPayload } from '@shared/bridge';

// Electron puts this before the message of main's error, which the page shows to the user.
const ERROR_PREFIX = /^Error invoking remote method '\w+': (\w*Error: )?/;

function call<Name extends BridgeCall>(name: Name): Bridge[Name] {
  const invoke = (...args: unknown[]): Promise<unknown> =>
    ipcRenderer.invoke(name, ...args).catch((error: unknown) => {
      throw new Error((error as Error).message.replace(ERROR_PREFIX, ''));
    });
  return invoke as Bridge[Name];
}

function subscription<Name extends BridgeEvent>(name: Name) {
  return (listener: (payload: BridgeEventPayload<Name>) => void) => {
    // The event stays here: it would hand the page `ipcRenderer` itself.
    const relay = (_event: IpcRendererEvent, payload: BridgeEventPayload<Name>) =>
      listener(payload);
    ipcRenderer.on(name, relay);
    return () => void ipcRenderer.off(name, relay);
  };
}

const bridge: Bridge = {
  loadSession: call('loadSession'),
  saveSession: call('saveSession'),
  choosePicture: call('choosePicture'),
  saveFile: call('saveFile'),
  print: call('print'),
  savePdf: call('savePdf'),
  notify: call('notify'),
  openTrackingLink: call('openTrackingLink'),
  openPayLink: call('openPayLink'),
  writeEmail: call('writeEmail'),
  getSetupToken: call('getSetupToken'),
  getServerStatus: call('getServerStatus'),
  onServerStatus: subscription('onServerStatus'),
  onNavigate: subscription('onNavigate'),
};

contextBridge.exposeInMainWorld('shopdesk', bridge);
