import type { Session, WebContents } from 'electron';
import { isAppPage } from '../app-scheme/app-origin';

/** A page may reload the app, and go nowhere else. */
export function lockDownContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-frame-navigate', (event) => {
    if (!event.isMainFrame || !isAppPage(event.url)) event.preventDefault();
  });
}

export function lockDownSession(session: Session): void {
  // Without handlers Electron grants every permission.
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  // Chromium downloads a dictionary for each language on the list, even with checking off.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}
