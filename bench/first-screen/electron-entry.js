// Electron's main script for a timed launch: the built app, or an empty window. It prints each step.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, BrowserWindow } from 'electron';

const isEmpty = process.argv.includes('--empty');
const listsScripts = process.argv.includes('--list-scripts');
const LATE_SCRIPTS_MS = 1000;

const tell = (news) => console.log(`launch ${JSON.stringify(news)}`);

/** The shop is usable once it has painted a link to a product. */
const PAINTED = `new Promise((resolve) => {
  const look = () => {
    if (document.querySelector('${isEmpty ? 'body' : 'a[href*="/product/"]'}')) setTimeout(resolve);
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
})`;

app.once('ready', () => tell({ step: 'Electron ready' }));
app.once('browser-window-created', async (_event, { webContents }) => {
  tell({ step: 'window made' });
  if (listsScripts) {
    webContents.session.webRequest.onCompleted(({ url, resourceType }) => {
      if (resourceType === 'script') tell({ script: new URL(url).pathname });
    });
  }
  await once(webContents, 'dom-ready');
  tell({ step: 'page loaded' });
  await webContents.executeJavaScript(PAINTED);
  tell({ step: 'usable' });
  if (listsScripts) await sleep(LATE_SCRIPTS_MS);
  app.quit();
});

if (isEmpty) {
  app.setPath('userData', `${app.commandLine.getSwitchValue('data')}/empty-window`);
  app.once('ready', () => new BrowserWindow().loadURL('data:text/html,'));
} else {
  await import('../../out/main/index.js');
}
