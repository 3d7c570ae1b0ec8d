import type { ServerStatus, StoredSession } from '@shared/bridge';
import type { UserInfo } from '@shared/schemas/users';

/** All that differs between the desktop window and a browser. */
export interface Platform {
  /** False on the desktop, where PayPal's pages may not run. */
  readonly canEmbedPayPal: boolean;
  loadSession(): Promise<StoredSession>;
  saveSession(user: UserInfo | null): Promise<void>;
  /** Someone signed in or out in another tab. */
  onSessionChange(listener: (user: UserInfo | null) => void): void;
  /** Gives null if the dialog is cancelled. */
  choosePicture(): Promise<File | null>;
  /** Returns false where a `mailto:` link is better left to follow itself. */
  writeEmail(address: string): boolean;
  openPayLink(link: { orderId: string; token: string }): Promise<void>;
  /** The proof that set-up asks for, or null for a visitor who has none. */
  getSetupToken(): Promise<string | null>;
  /** Reports the status now, and then each change. */
  watchServer(listener: (status: ServerStatus) => void): void;
  /** The native menu asks for a route. */
  onNavigate(listener: (route: string) => void): void;
}
