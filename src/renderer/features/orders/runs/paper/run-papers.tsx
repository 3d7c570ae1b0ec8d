import type { VanRun } from '@shared/api/delivery/runs';
import type { ShopInfo } from '@shared/api/store/settings';
import type { Printout } from '@shared/desktop/bridge';
import type { PaperId } from '@renderer/entities/paper/paper-kinds';
import { toDocument } from '@renderer/entities/paper/to-document';
import { nameRun } from '../run-names';
import { LoadingList } from './loading-list';
import { RunSheet } from './run-sheet';

export function toRunPapers(run: VanRun, shop: ShopInfo, paper: PaperId): Printout {
  // Each keeps the number that the screen and the phone give it.
  const stops = run.stops
    .map((stop, index) => ({ ...stop, place: index + 1 }))
    .filter(({ status }) => status === 'planned' || status === 'out');
  const props = { run, stops, shop };
  return toDocument(`${nameRun(run)} ${run.day}`, paper, [
    { view: <LoadingList {...props} /> },
    { view: <RunSheet {...props} /> },
  ]);
}
