import type { ReactNode } from 'react';
import { WindowTitle } from '@renderer/components/page';
import { OfflineBanner } from '@renderer/device/offline-banner';
import { useStore } from '@renderer/state/store';
import { AttractScreen } from './attract-screen';
import { IdleWarning } from './idle-warning';
import styles from './kiosk.module.css';
import { Notice } from './notice';
import { Ordering } from './ordering';
import { stageOf } from './patience';
import { PlacedOrder } from './placed-order';
import { Scanner } from './scanner';
import type { MakeTicket } from './ticket-button';
import { currentVisit, placedOrder } from './visit';

/** No screen of the kiosk has an address of its own, so the browser's history holds nothing. */
export function Kiosk({ makeTicket }: { makeTicket: MakeTicket }): ReactNode {
  const visit = useStore(currentVisit);
  const order = useStore(placedOrder);
  return (
    <div className={styles.kiosk}>
      <WindowTitle />
      <OfflineBanner>
        {visit && !order
          ? 'The shop cannot be reached. Your order is kept while we reconnect.'
          : 'The shop cannot be reached. Please go to the counter while we reconnect.'}
      </OfflineBanner>
      {!visit && <AttractScreen />}
      {visit && !order && <Ordering key={visit.id} visit={visit} />}
      {visit && order && <PlacedOrder visit={visit} placed={order} makeTicket={makeTicket} />}
      <Scanner />
      {visit && <IdleWarning stage={stageOf(visit, order !== null)} />}
      <Notice />
    </div>
  );
}
