import type { Bridge, ServerStatus } from '@shared/desktop/bridge';
import type { Platform } from './platform';

export function desktopPlatform(bridge: Bridge): Platform {
  return {
    computer: bridge,
    loadSession: () => bridge.loadSession(),
    saveSession: (user) => bridge.saveSession(user),
    // The desktop has one window.
    onSessionChange: () => undefined,
    async choosePicture() {
      const chosen = await bridge.choosePicture();
      return chosen && new File([chosen.bytes], chosen.name);
    },
    saveFile: (file) => bridge.saveFile(file),
    print: (printout) => bridge.print(printout),
    savePdf: (printout) => bridge.savePdf(printout),
    notify: (notice) => void bridge.notify(notice),
    canAskToNotify: () => false,
    askToNotify: () => Promise.resolve(),
    openTrackingLink: (orderId, number) => bridge.openTrackingLink(orderId, number),
    writeEmail(address) {
      void bridge.writeEmail(address);
      return true;
    },
    openPayLink: (link) => bridge.openPayLink(link),
    getSetupToken: () => bridge.getSetupToken(),
    watchServer: (listener) => followStatus(bridge, listener),
    onNavigate: (listener) => void bridge.onNavigate(listener),
  };
}

export function followStatus(
  bridge: Pick<Bridge, 'getServerStatus' | 'onServerStatus'>,
  listener: (status: ServerStatus) => void,
): void {
  bridge.onServerStatus(listener);
  void bridge.getServerStatus().then(listener);
}
