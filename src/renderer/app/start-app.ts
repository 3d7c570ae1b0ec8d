import { createHashRouter, type DataRouter } from 'react-router-dom';
import { followPairing, thisDevice } from '@renderer/device/this-device';
import { platform } from '@renderer/platform/current';
import { forgetDepartedUsers } from '@renderer/session/forget-departed-users';
import { restoreSession } from '@renderer/session/session';
import { deviceRoutes } from './device-routes';
import { routes } from './routes';
import { followServer } from './server-status';

/** All that happens before the first render, in order. */
export async function startApp(): Promise<DataRouter> {
  followPairing();
  followServer();
  await restoreSession();
  forgetDepartedUsers();
  const router = createHashRouter(thisDevice ? deviceRoutes(thisDevice.kind) : routes);
  platform.onNavigate((route) => void router.navigate(route));
  return router;
}
