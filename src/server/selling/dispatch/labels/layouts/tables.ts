export interface LabelLayoutRow {
  id: string;
  /** JSON. See LayoutFields. */
  layout: string;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    label_layouts: LabelLayoutRow;
  }
}
