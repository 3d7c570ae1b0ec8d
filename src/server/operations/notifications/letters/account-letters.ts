import { LIMITS } from '@shared/api/rules/limits';
import { invitationLinkPath, proofLinkPath, resetLinkPath } from '@shared/text/links';
import { asMoment } from '@shared/words/phrase';
import type { MailedInvitation } from '@server/people/users/invitation-codes';
import { t } from '@shared/words/say';
import { paragraph, shopLink, type Letter, type Letterhead } from './letter';

export function resetLetter(head: Letterhead, email: string, code: string): Letter {
  return {
    subject: t('Reset your password at {shop}', { shop: head.shopName }),
    heading: t('Reset your password'),
    blocks: [
      paragraph(
        t('Type this code where you asked for it. It works once, within {minutes} minutes.', {
          minutes: LIMITS.resetCodeMinutes,
        }),
      ),
      { type: 'code', code },
      ...shopLink(head.publicUrl, t('Choose a new password'), resetLinkPath(email, code)),
      paragraph(
        t(
          'If you did not ask for this, ignore it: your password stays as it is. Give the code to nobody.',
        ),
      ),
    ],
  };
}

export function proofLetter(head: Letterhead, email: string, code: string): Letter {
  return {
    subject: t('Confirm your e-mail address at {shop}', { shop: head.shopName }),
    heading: t('Confirm your e-mail address'),
    blocks: [
      paragraph(
        t('Type this code where you asked for it. It works once, within {minutes} minutes.', {
          minutes: LIMITS.resetCodeMinutes,
        }),
      ),
      { type: 'code', code },
      ...shopLink(head.publicUrl, t('Confirm {email}', { email }), proofLinkPath(code)),
      paragraph(
        t(
          'If you did not ask for this, ignore it. Give the code to nobody: it opens the orders that you placed as a guest.',
        ),
      ),
    ],
  };
}

export function invitationLetter(
  head: Letterhead,
  { user, code, expiresAt }: MailedInvitation,
): Letter {
  const { shopName: shop, timeZone } = head;
  return {
    subject: t('Join {shop}', { shop }),
    heading: t('Welcome, {name}', { name: user.name }),
    blocks: [
      paragraph(
        t('You are invited to work in the back office of {shop}. Choose your password by {date}.', {
          shop,
          date: asMoment(expiresAt, timeZone),
        }),
      ),
      ...shopLink(head.publicUrl, t('Accept the invitation'), invitationLinkPath(code)),
      paragraph(
        t(
          'In the store, choose "Accept an invitation" at sign-in, and type this code. Give it to nobody.',
        ),
      ),
      { type: 'code', code },
    ],
  };
}

export function testLetter(shopName: string, publicUrl: string): Letter {
  return {
    subject: t('Test message from {shop}', { shop: shopName }),
    heading: t('E-mail works'),
    blocks: [
      paragraph(t('With these settings, the shop can write to its customers.')),
      ...shopLink(publicUrl, t('Check the public address'), '/'),
    ],
  };
}
