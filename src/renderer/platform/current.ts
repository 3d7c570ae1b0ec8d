import type { Bridge } from '@shared/bridge';
import { browserPlatform } from './browser';
import { desktopPlatform } from './desktop';
import type { Platform } from './platform';

declare global {
  interface Window {
    shopdesk?: Bridge;
  }
}

export const platform: Platform = window.shopdesk
  ? desktopPlatform(window.shopdesk)
  : browserPlatform;
