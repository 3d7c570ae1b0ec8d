import type { ReactNode } from 'react';
import type { RunStop, VanRun } from '@shared/api/delivery/runs';
import type { ShopInfo } from '@shared/api/store/settings';
import { formatDateTime, formatDay } from '@shared/words/formats';
import { countStops, nameRun } from '../run-names';

export interface RunPaperProps {
  run: VanRun;
  /** Those that the van calls at. */
  stops: (RunStop & { place: number })[];
  shop: ShopInfo;
}

export function RunHeading({
  title,
  run,
  stops,
  shop,
}: RunPaperProps & { title: string }): ReactNode {
  return (
    <header>
      <div>
        <h1>{title}</h1>
        <h2>{[nameRun(run), formatDay(run.day), countStops(stops.length)].join(' · ')}</h2>
        <p>
          <bdi>{shop.name}</bdi> · {formatDateTime(new Date().toISOString(), shop.timeZone)}
        </p>
      </div>
    </header>
  );
}
