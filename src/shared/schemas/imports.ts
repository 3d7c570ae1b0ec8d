import { z } from 'zod';

const findingSchema = z.object({
  line: z.int().nullable().describe('Where the row starts. Null if it is about the whole file'),
  column: z.string().nullable().describe('As the file spells it. Null if it is about no one cell'),
  message: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;

export const importReportSchema = z.object({
  products: z.int().describe('Families in the file'),
  variants: z.int(),
  created: z.int().describe('Families, as are updated and unchanged'),
  updated: z.int(),
  unchanged: z.int(),
  problems: z.array(findingSchema).describe('If there is any, nothing was written'),
  warnings: z.array(findingSchema),
});
export type ImportReport = z.infer<typeof importReportSchema>;
