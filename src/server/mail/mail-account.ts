import type { MailSecurity } from '@shared/schemas/mail';

/** The SMTP server that the shop sends through, and how its messages present the shop. */
export interface MailAccount {
  host: string;
  port: number;
  security: MailSecurity;
  user: string;
  password: string;
  sender: string;
}
