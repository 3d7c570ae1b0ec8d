import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Offers } from '@shared/api/delivery/offers';
import { t } from '@shared/words/say';
import type { DeliveryChoice } from '@renderer/entities/cart/cart';
import { bookingOf } from './chosen-offer';

/** Says that what the shopper chose earlier cannot be had any more, if that is so. */
export function LostChoice({
  answer,
  saved,
}: {
  answer: Offers;
  saved: DeliveryChoice;
}): ReactNode {
  if (answer.reason || answer.offers.length === 0 || bookingOf(answer, saved)) return null;
  const title = answer.offers.some(({ _id }) => _id === saved.methodId)
    ? t('The time that you chose is no longer free. Please choose another.')
    : t('What you chose earlier is not on offer for this order. Please choose again.');
  return <Alert type="warning" showIcon title={title} />;
}

/** Why there is nothing on offer, or less than there could be, and what would help. */
export function WhyNot({ answer, isSent }: { answer: Offers; isSent: boolean }): ReactNode {
  const { offers, refused, reason } = answer;
  const relevant = refused.filter(({ kind }) => isSent || kind === 'pickup');
  const lines = relevant.map((one) => <p key={one._id}>{one.reason}</p>);
  if (!reason && offers.length > 0) {
    return lines.length > 0 && <Alert type="info" role="note" showIcon title={lines} />;
  }
  return (
    <Alert
      type="warning"
      showIcon
      title={
        isSent
          ? t('This order cannot be sent to this address')
          : t('This order cannot be collected')
      }
      description={
        <>
          {lines}
          {isSent && lines.length === 0 && (
            <p>{t('We do not deliver there. Please check the postal code and the country.')}</p>
          )}
          {offers.length > 0 && <p>{t('You can collect it instead.')}</p>}
          {relevant.length > 0 && <Link to="/cart">{t('Change your cart')}</Link>}
        </>
      }
    />
  );
}
