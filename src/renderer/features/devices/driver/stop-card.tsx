import { EnvironmentOutlined, PhoneOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import type { Collected, DriverRun, DriverStop, Tick } from '@shared/api/delivery/runs';
import {
  mapLinkOf,
  streetLinesOf,
  wordGoods,
  wordStopTime,
  wordTick,
} from '@shared/orders/word-stop';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { ignoreSecondTap } from '@renderer/ui/controls/ignore-second-tap';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { exchange } from './driver-api';
import { queueTick, tickOf, type Pairing } from './driver-store';
import styles from './driver.module.css';

export const isDue = ({ status }: DriverStop): boolean => status === 'planned' || status === 'out';

interface StopCardProps {
  held: Pairing;
  stop: DriverStop;
  place: number;
}

export function StopCard({ held, stop, place }: StopCardProps): ReactNode {
  const { address, notice, orderId } = stop;
  const isStopped = stop.status === 'stopped' || stop.status === 'left_behind';
  const tick = tickOf(held, stop);
  function onTick(next: Tick | null): void {
    ignoreSecondTap();
    queueTick(orderId, next);
    void exchange();
  }
  return (
    <li className={styles.card} data-done={tick !== null || !isDue(stop)}>
      <h2>
        <span className={styles.place}>{place}</span> <bdi>{address?.fullName}</bdi>{' '}
        <span className="muted">#{stop.number}</span>
      </h2>
      {isStopped && <Alert type="error" title={t('Do not hand over')} />}
      {notice && <Alert type="info" title={notice} />}
      {tick ? (
        <div className={styles.ticked}>
          <p>
            <strong>{wordTick(tick, held.run.currency)}</strong>
            {orderId in held.unsent && (
              <StatusBadge tone="warning">{t('Not sent yet')}</StatusBadge>
            )}
          </p>
          <Button onClick={() => onTick(null)}>{t('Undo')}</Button>
        </div>
      ) : (
        isDue(stop) && (
          <>
            <Directions run={held.run} stop={stop} />
            <TickButtons stop={stop} currency={held.run.currency} onTick={onTick} />
          </>
        )
      )}
    </li>
  );
}

function Directions({ run, stop }: { run: DriverRun; stop: DriverStop }): ReactNode {
  const { address, note, unitsToFollow } = stop;
  const digits = address?.phone?.replace(/\(0\)|[^\d+]/g, '');
  return (
    <>
      <div>
        <p className="muted">{wordStopTime(stop.slot, run.day, run.timeZone)}</p>
        {address &&
          streetLinesOf(address).map((line, index) => (
            <p key={index} dir="auto">
              {line}
            </p>
          ))}
      </div>
      {note && (
        <p className={styles.note} dir="auto">
          {note}
        </p>
      )}
      <div className={styles.buttons}>
        {address && (
          <Button
            icon={<EnvironmentOutlined aria-hidden />}
            href={mapLinkOf(address)}
            target="_blank"
            rel="noreferrer"
          >
            {t('Map')}
          </Button>
        )}
        {digits && (
          <Button icon={<PhoneOutlined aria-hidden />} href={`tel:${digits}`}>
            {t('Call|by phone')}
          </Button>
        )}
      </div>
      <ul>
        {wordGoods(stop.goods).map((line, index) => (
          <li key={index} dir="auto">
            {line}
          </li>
        ))}
        {unitsToFollow > 0 && (
          <li className="muted">
            {t('{count, plural, one {# item follows later} other {# items follow later}}', {
              count: unitsToFollow,
            })}
          </li>
        )}
      </ul>
    </>
  );
}

interface TickButtonsProps {
  stop: DriverStop;
  currency: string;
  onTick: (tick: Tick) => void;
}

function TickButtons({ stop: { toCollect }, currency, onTick }: TickButtonsProps): ReactNode {
  const deliver = (method?: Collected['method']) => (): void =>
    onTick({ outcome: 'delivered', collected: method ? { method, amount: toCollect } : null });
  return (
    <>
      {toCollect > 0 && (
        <p className={styles.collect}>
          {t('Collect {amount}', { amount: formatMoney(toCollect, currency) })}
        </p>
      )}
      <div className={styles.buttons}>
        {toCollect > 0 ? (
          <>
            <Button type="primary" onClick={deliver('cash')}>
              {t('Paid in cash')}
            </Button>
            <Button type="primary" onClick={deliver('terminal')}>
              {t('Paid by card')}
            </Button>
            <Button onClick={deliver()}>{t('Delivered unpaid')}</Button>
          </>
        ) : (
          <Button type="primary" onClick={deliver()}>
            {t('Delivered')}
          </Button>
        )}
        <Button onClick={() => onTick({ outcome: 'not_home', collected: null })}>
          {t('Not at home')}
        </Button>
      </div>
    </>
  );
}
