import type { ColumnTypes } from '../column-types';

export const addHoldReason = ({ text }: ColumnTypes): string[] => [
  `alter table orders add column hold_reason ${text}`,
];
