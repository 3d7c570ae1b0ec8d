import type { BackupBridge, RestoreOffer } from '../api/operations/backup-terms';
import type { Role, UserInfo } from '../api/people/users';
import type { UpdateProgress } from '../text/update-steps';
import type { Locale } from '@shared/words/locale';
import type { ComputerBridge } from './computer-bridge';
import type { StoreWays } from './sections';

export interface StoredSession {
  user: UserInfo | null;
  /** False where the system has no keyring: the user is then forgotten when the app quits. */
  isPersistent: boolean;
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Notice {
  title: string;
  body: string;
  /** Where a click on it leads, such as `/admin/orderlist`. */
  route: string;
}

export interface Printout {
  /** Names the saved file. */
  title: string;
  /** A whole document, with its styles inside. */
  html: string;
  /** In millimetres. */
  page: { width: number; height: number };
}

export type ServerStatus =
  | { state: 'starting' | 'ready' | 'restarting' }
  | { state: 'updating'; progress: UpdateProgress }
  | { state: 'failed'; message: string; offer?: RestoreOffer }
  /** A store on another computer, which may answer again at any time. */
  | { state: 'disconnected'; message: string };

/** What the native menus and dialogs follow. */
export interface WindowFacts {
  locale: Locale;
  role: Role | null;
  /** Null until the shop has answered. */
  sellsOn: StoreWays | null;
}

export type MenuCommand = 'search' | 'print' | 'shortcuts';

/** All that the desktop window may ask of the main process. It is `window.shopdesk`. */
export interface Bridge extends ComputerBridge, BackupBridge {
  loadSession(): Promise<StoredSession>;
  saveSession(user: UserInfo | null): Promise<void>;
  /** Opens the native dialog, and gives null if it is cancelled. */
  choosePicture(): Promise<NamedFile | null>;
  /** Asks where to put the file, and gives false if that is cancelled. */
  saveFile(file: NamedFile): Promise<boolean>;
  /** Each opens the system's dialog, and gives false if it is cancelled. */
  print(printout: Printout): Promise<boolean>;
  savePdf(printout: Printout): Promise<boolean>;
  /** Shows a notification of the system. */
  notify(notice: Notice): Promise<void>;
  /** Opens the link for one of an order's tracking numbers in the system browser. */
  openTrackingLink(orderId: string, number: string): Promise<void>;
  /** Opens an order's pay link in the system browser. */
  openPayLink(link: { orderId: string; token: string }): Promise<void>;
  /** Opens a new message to the address in the user's mail program. */
  writeEmail(address: string): Promise<void>;
  /** The proof that first-run set-up asks for. */
  getSetupToken(): Promise<string>;
  getServerStatus(): Promise<ServerStatus>;
  describeWindow(facts: WindowFacts): Promise<void>;
  /** Each of these returns the function that stops listening. */
  onServerStatus(listener: (status: ServerStatus) => void): () => void;
  /** A backup that is to be restored is being updated. Null once that is over. */
  onBackupUpdate(listener: (progress: UpdateProgress | null) => void): () => void;
  /** The native menu or a notification asks for a route, such as `/admin/orderlist`. */
  onNavigate(listener: (route: string) => void): () => void;
  /** The native menu asks for something that the page does. */
  onCommand(listener: (command: MenuCommand) => void): () => void;
}

/** The bridge's functions by direction. Each travels on the IPC channel of its own name. */
export type BridgeEvent = Extract<keyof Bridge, `on${string}`>;
export type BridgeCall = Exclude<keyof Bridge, BridgeEvent>;

export type BridgeEventPayload<Name extends BridgeEvent> = Parameters<
  Parameters<Bridge[Name]>[0]
>[0];
