import { payLinkPath } from '@shared/links';
import { PICTURE_EXTENSIONS } from '@shared/pictures';
import type { UserInfo } from '@shared/schemas/users';
import { hasFields } from '@renderer/state/has-fields';
import { onStoredByOtherTab, readStored, writeStored } from '@renderer/state/local-storage';
import type { Platform } from './platform';

const USER_KEY = 'userInfo';

function readUser(): UserInfo | null {
  const stored = readStored(USER_KEY);
  const isUser = hasFields(stored, {
    _id: 'string',
    name: 'string',
    email: 'string',
    isAdmin: 'boolean',
    token: 'string',
  });
  if (!isUser) return null;
  const { _id, name, email, isAdmin, token } = stored;
  const role = isAdmin ? 'admin' : stored.role === 'staff' ? 'staff' : 'customer';
  return { _id, name, email, isAdmin, role, token };
}

function choosePicture(): Promise<File | null> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = PICTURE_EXTENSIONS.map((extension) => `.${extension}`).join();
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0] ?? null));
    input.addEventListener('cancel', () => resolve(null));
    input.click();
  });
}

let setupToken: string | null = null;

/** Once seen it is kept, since a redirect to the set-up screen does not carry it. */
function readSetupToken(): string | null {
  const [path, query] = location.hash.split('?');
  if (path === '#/setup') setupToken = new URLSearchParams(query).get('token') ?? setupToken;
  return setupToken;
}

export const browserPlatform: Platform = {
  canEmbedPayPal: true,
  loadSession: () => Promise.resolve({ user: readUser(), isPersistent: true }),
  saveSession(user) {
    writeStored(USER_KEY, user);
    return Promise.resolve();
  },
  onSessionChange: (listener) => onStoredByOtherTab(USER_KEY, () => listener(readUser())),
  choosePicture,
  writeEmail: () => false,
  openPayLink({ orderId, token }) {
    window.open(payLinkPath(orderId, token), '_blank', 'noopener');
    return Promise.resolve();
  },
  getSetupToken: () => Promise.resolve(readSetupToken()),
  // The server has just delivered this page.
  watchServer: (listener) => listener({ state: 'ready' }),
  onNavigate: () => undefined,
};
