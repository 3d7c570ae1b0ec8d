import type { BackupBridge } from '@shared/api/operations/backup-terms';
import type { UserInfo } from '@shared/api/people/users';
import type {
  Bridge,
  NamedFile,
  Notice,
  Printout,
  ServerStatus,
  StoredSession,
} from '@shared/desktop/bridge';
import type { ComputerBridge } from '@shared/desktop/computer-bridge';
import type { DesktopDevice } from '@shared/desktop/device-bridge';

export type OpenPayLink = (link: { orderId: string; token: string }) => Promise<void>;

/** All that differs between the desktop window and a browser. */
export interface Platform {
  /** Set only in the desktop's kiosk or board window, whose credential main adds to each call. */
  readonly device?: DesktopDevice;
  /** Set only in the desktop's staff window. */
  readonly computer?: ComputerBridge &
    BackupBridge &
    Pick<Bridge, 'describeWindow' | 'onBackupUpdate' | 'onCommand'>;
  /** Set in a browser. The desktop opens a window of its own for a kiosk or board. */
  readonly canBePaired?: true;
  loadSession(): Promise<StoredSession>;
  saveSession(user: UserInfo | null): Promise<void>;
  /** Someone signed in or out in another tab. */
  onSessionChange(listener: (user: UserInfo | null) => void): void;
  /** Gives null if the dialog is cancelled. */
  choosePicture(): Promise<File | null>;
  /** Asks where to save it, or downloads it. Gives false if that is known to be cancelled. */
  saveFile(file: NamedFile): Promise<boolean>;
  /** Opens the print dialog. Gives false if that is known to be cancelled. */
  print: (printout: Printout) => Promise<boolean>;
  /** Missing in a browser, whose print dialog does this itself. */
  savePdf?: (printout: Printout) => Promise<boolean>;
  /** Shows a notification of the system, if that is allowed. */
  notify(notice: Notice): void;
  /** True while a browser has not been told yes or no. */
  canAskToNotify(): boolean;
  /** Call it from a click. */
  askToNotify(): Promise<void>;
  /** Each returns false where the link is better left to follow itself. */
  writeEmail(address: string): boolean;
  openTrackingLink(orderId: string, number: string): false | Promise<void>;
  /** Set on the desktop, where PayPal's pages may not run. A browser shows them in the page. */
  openPayLink?: OpenPayLink;
  /** The proof that set-up asks for, or null for a visitor who has none. */
  getSetupToken(): Promise<string | null>;
  /** Reports the status now, and then each change. */
  watchServer(listener: (status: ServerStatus) => void): void;
  /** The native menu or a notification asks for a route. */
  onNavigate(listener: (route: string) => void): void;
}
