import type { ReactNode } from 'react';
import type { LabelLayout } from '@renderer/entities/paper/paper-kinds';

/** Lays labels out on as many sheets as they need. */
export function LabelGrid(props: { layout: LabelLayout; children: ReactNode[] }): ReactNode {
  const { columns, rows, width, height, gap } = props.layout;
  const grid = {
    gridTemplateColumns: `repeat(${columns}, ${width}mm)`,
    gridAutoRows: `${height}mm`,
    columnGap: `${gap}mm`,
  };
  const size = columns * rows;
  return Array.from({ length: Math.ceil(props.children.length / size) }, (_, sheet) => (
    <section key={sheet} className="labels" style={grid}>
      {props.children.slice(sheet * size, (sheet + 1) * size)}
    </section>
  ));
}
