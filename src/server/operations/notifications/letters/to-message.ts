import type { MailMessage } from '@server/store/outbox/mailer';
import type { Block, WrittenLetter } from './letter';
import { toHtml } from './to-html';

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');

export function toMessage(letter: WrittenLetter, shopName: string, to: string): MailMessage {
  return {
    senderName: oneLine(shopName),
    to,
    subject: oneLine(letter.subject),
    text: `${[letter.heading, ...letter.blocks.map(textOf), shopName].join('\n\n')}\n`,
    html: toHtml(letter, shopName),
    attachments: letter.attachments,
  };
}

function textOf(block: Block): string {
  switch (block.type) {
    case 'paragraph':
      return block.text;
    case 'details':
      return [`${block.title}:`, ...block.lines].join('\n');
    case 'rows':
      return block.rows
        .map(({ label, amount }) => (amount ? `${label}: ${amount}` : label))
        .join('\n');
    case 'code':
      return `    ${block.code}`;
    case 'link':
      return `${block.label}:\n${block.url}`;
  }
}
