import { Button } from 'antd';
import type { ReactNode } from 'react';
import { sumOver } from '@shared/lists/sums';
import { toMinor } from '@shared/money/money';
import { formatMinor } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useStore } from '@renderer/lib/state/store';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { isInReach, useExchange } from './driver-api';
import { forgetRun, tickOf, type Pairing } from './driver-store';
import styles from './driver.module.css';
import { isDue, StopCard } from './stop-card';

export function StopList({ held }: { held: Pairing }): ReactNode {
  useExchange();
  const confirm = useConfirm();
  const { run } = held;
  const title = t('Run {number}', { number: run.number });
  const unsent = Object.keys(held.unsent).length;
  const isReached = useStore(isInReach);
  const ticks = run.stops.map((stop) => tickOf(held, stop));
  const left = run.stops.filter((stop, index) => isDue(stop) && !ticks[index]).length;
  const cash = sumOver(ticks, (tick) =>
    tick?.collected?.method === 'cash' ? toMinor(tick.collected.amount, run.currency) : 0,
  );
  return (
    <>
      <title>{`${title} · ${run.shopName}`}</title>
      <header className={styles.top}>
        <h1>{title}</h1>
        <p>
          {t('{count, plural, =0 {All done} one {# stop left} other {# stops left}}', {
            count: left,
          })}
        </p>
        <p role="status" className={styles.state} data-unsent={unsent > 0}>
          {unsent > 0
            ? t('{count, plural, one {# tick} other {# ticks}} not sent yet', { count: unsent })
            : isReached
              ? t('The store is up to date')
              : t("Out of the store's reach. Ticks are kept.")}
        </p>
      </header>
      <ol className="stack" aria-label={t('Stops')}>
        {run.stops.map((stop, index) => (
          <StopCard key={stop.orderId} held={held} stop={stop} place={index + 1} />
        ))}
      </ol>
      {cash > 0 && (
        <p className={styles.collect}>
          {t('Cash to hand in: {amount}', { amount: formatMinor(cash, run.currency) })}
        </p>
      )}
      <p className="muted">
        {t("Back at the store, open this page on the store's Wi-Fi to send your ticks.")}
      </p>
      <Button
        onClick={() =>
          confirm({
            title: t('Remove the run from this phone?'),
            content: t('Its addresses go, and ticks that are not sent yet will never be.'),
            okText: t('Remove'),
            isDestructive: true,
            onConfirm: forgetRun,
          })
        }
      >
        {t('Remove from this phone')}
      </Button>
    </>
  );
}
