import { inLocale, localeTag, type Locale } from '@shared/words/locale';
import type { MailMessage } from '@server/store/outbox/mailer';

/** What every letter may say about the shop. */
export interface Letterhead {
  shopName: string;
  timeZone: string;
  /** By the shop's calendar. */
  today: string;
  country: string | null;
  /** Empty if customers cannot reach the shop by a link. */
  publicUrl: string;
  /** Empty if the shop takes no transfers. */
  bankDetails: string;
  /** Opens the letter's order without signing in. */
  linkToken?: string;
}

export interface Row {
  label: string;
  amount?: string;
  isTotal?: boolean;
}

export type Block =
  | { type: 'paragraph'; text: string }
  | { type: 'details'; title: string; lines: string[] }
  | { type: 'rows'; rows: Row[] }
  | { type: 'code'; code: string }
  | { type: 'link'; label: string; url: string };

/** A message in plain words, with no markup: both its text and its HTML are made from this. */
export interface Letter {
  subject: string;
  heading: string;
  blocks: Block[];
}

export interface WrittenLetter extends Letter {
  /** As HTML's `lang` takes it. */
  lang: string;
  attachments?: MailMessage['attachments'];
}

/** Letters call `t`, so each is written inside its reader's locale. */
export const writeIn = (locale: Locale, write: () => Letter): WrittenLetter => ({
  ...inLocale(locale, write),
  lang: localeTag(locale),
});

export const paragraph = (...sentences: string[]): Block => ({
  type: 'paragraph',
  text: sentences.join(' '),
});

/** A link into the shop, if it has a public address. A request's Host header is never used. */
export const shopLink = (publicUrl: string, label: string, path: string): Block[] =>
  publicUrl ? [{ type: 'link', label, url: publicUrl + path }] : [];
