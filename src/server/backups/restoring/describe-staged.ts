import { countOf } from '@shared/count-of';
import type { StagedBackup } from './stage-backup';

export const describeStaged = ({ shopName, products, orders }: StagedBackup): string =>
  `"${shopName}", with ${countOf(products, 'product')} and ${countOf(orders, 'order')}`;
