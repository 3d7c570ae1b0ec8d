import type { Role } from '@shared/api/people/users';
import type { Language } from '@shared/words/languages';
import type { Flag } from '@server/platform/db/tables';

export interface UserRow {
  id: string;
  name: string;
  email: string;
  email_key: string;
  /** Null for an account that cannot sign in. */
  password_hash: string | null;
  role: Role;
  /** See refund-limit.ts. Zero for all but staff. */
  refund_limit: number;
  /** Stored as the refund limit is. */
  discount_limit: number;
  /** Null if they read the store's. */
  language: Language | null;
  /** The folded name, then the folded e-mail address: it serves sorting too. */
  search_text: string;
  is_sample: Flag;
  created_at: number;
  /** Of an admin's recovery code. */
  recovery_digest: string | null;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    users: UserRow;
    sessions: {
      token_digest: string;
      user_id: string;
      signed_in_at: number;
      expires_at: number;
    };
    /** Triggers count the changes to an account's password, role or address. Also for a device's removal. */
    access_changes: { id: string; count: number; is_removed: Flag };
    /** The address whose mail an account's holder has shown that they read. */
    email_proofs: { user_id: string; email_key: string };
    reset_codes: { code_digest: string; user_id: string; expires_at: number };
  }
}
