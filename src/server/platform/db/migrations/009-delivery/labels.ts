import type { ColumnTypes } from '../column-types';

export const addLabelLayouts = ({ text }: ColumnTypes): string[] => [
  `create table label_layouts (id ${text} primary key not null, layout ${text} not null)`,
];
