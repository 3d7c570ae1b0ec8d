import { QRCodeSVG } from '@rc-component/qrcode';
import type { ReactNode } from 'react';
import type { ShopInfo } from '@shared/api/store/settings';
import { sumOver } from '@shared/lists/sums';
import { toMinor } from '@shared/money/money';
import { mapLinkOf, streetLinesOf, wordGoods, wordStopTime } from '@shared/orders/word-stop';
import { formatMinor, formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { nameRun } from '../run-names';
import { RunHeading, type RunPaperProps } from './run-heading';

export function RunSheet(props: RunPaperProps): ReactNode {
  const { run, stops, shop } = props;
  const owed = sumOver(stops, ({ toCollect }) => toMinor(toCollect, shop.currency));
  return (
    <section className="run-sheet">
      <RunHeading title={t('Run sheet')} {...props} />
      <table>
        <thead>
          <tr>
            <th className="figure">{t('Stop|of a run')}</th>
            <th>{nameRun(run)}</th>
            <th>{t('Items')}</th>
            <th>{t('At the door')}</th>
            <th>{t('Map')}</th>
          </tr>
        </thead>
        <tbody>
          {stops.map((stop) => (
            <StopRow key={stop.orderId} stop={stop} day={run.day} shop={shop} />
          ))}
          {owed > 0 && (
            <tr className="closing">
              <td colSpan={5}>
                <strong>
                  {t('To collect in all: {amount}', { amount: formatMinor(owed, shop.currency) })}
                </strong>
              </td>
            </tr>
          )}
        </tbody>
      </table>
    </section>
  );
}

interface StopRowProps {
  stop: RunPaperProps['stops'][number];
  day: string;
  shop: ShopInfo;
}

function StopRow({ stop, day, shop }: StopRowProps): ReactNode {
  const { address, note, toCollect, unitsToFollow } = stop;
  const choices = toCollect > 0 ? [t('Cash'), t('Card')] : [t('Delivered')];
  return (
    <tr>
      <td className="quantity">{stop.place}</td>
      <td className="party">
        <h3>{wordStopTime(stop.slot, day, shop.timeZone)}</h3>
        {address && (
          <address>
            <p dir="auto">
              <strong>{address.fullName}</strong>
            </p>
            {[...streetLinesOf(address), address.phone].map((line, index) => (
              <p key={index} dir="auto">
                {line}
              </p>
            ))}
          </address>
        )}
      </td>
      <td>
        <h3>{t('Order #{number}', { number: stop.number })}</h3>
        {wordGoods(stop.goods).map((line, index) => (
          <p key={index} dir="auto">
            {line}
          </p>
        ))}
        {unitsToFollow > 0 && (
          <p className="detail">
            {t('{count, plural, one {# item follows later} other {# items follow later}}', {
              count: unitsToFollow,
            })}
          </p>
        )}
        {note && (
          <p dir="auto">
            <em>{note}</em>
          </p>
        )}
      </td>
      <td className="tick choices">
        {toCollect > 0 && (
          <strong>
            {t('Collect {amount}', { amount: formatMoney(toCollect, shop.currency) })}
          </strong>
        )}
        {[...choices, t('Not at home')].map((choice) => (
          <p key={choice}>
            <span /> {choice}
          </p>
        ))}
      </td>
      <td className="map">
        {address && <QRCodeSVG value={mapLinkOf(address)} level="L" marginSize={2} />}
      </td>
    </tr>
  );
}
