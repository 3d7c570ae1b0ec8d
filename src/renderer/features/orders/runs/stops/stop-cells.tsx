import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { RunStop, VanRun } from '@shared/api/delivery/runs';
import { streetLinesOf, wordGoods, wordStopTime } from '@shared/orders/word-stop';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import styles from './stops.module.css';

export interface StopCellsProps {
  run: VanRun;
  stop: RunStop;
  place: number;
}

/** Where a stop is, and what goes there. */
export function StopCells({ run, stop, place }: StopCellsProps): ReactNode {
  const { address, goods, note, notice, unitsToFollow } = stop;
  const { timeZone } = useShop();
  return (
    <>
      <strong className={styles.place}>{place}</strong>
      <div className={styles.where}>
        <p>
          <strong dir="auto">{address?.fullName}</strong>{' '}
          <Link to={orderRoute(stop.orderId)}>#{stop.number}</Link>
        </p>
        <p dir="auto">{address && streetLinesOf(address).join(', ')}</p>
        <p className="muted">{wordStopTime(stop.slot, run.day, timeZone)}</p>
      </div>
      <div className={styles.what}>
        {notice && (
          <p className={styles.notice} data-stopped={stop.status === 'stopped'}>
            {notice}
          </p>
        )}
        {wordGoods(goods).map((line, index) => (
          <p key={index} dir="auto">
            {line}
          </p>
        ))}
        {unitsToFollow > 0 && stop.status !== 'stopped' && (
          <p className="muted">
            {t('{count, plural, one {# item follows later} other {# items follow later}}', {
              count: unitsToFollow,
            })}
          </p>
        )}
        {note && (
          <p className="muted" dir="auto">
            <q>{note}</q>
          </p>
        )}
      </div>
    </>
  );
}
