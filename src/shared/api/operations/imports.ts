import { z } from 'zod';
import { rawText, requiredText, taxRate } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import {
  IMPORT_FIELDS,
  IMPORT_FORMATS,
  type ImportField,
  type ImportFormat,
} from './import-fields';
import { words } from '../rules/words';

const importField = z.enum(Object.keys(IMPORT_FIELDS) as ImportField[]);

/** What the user has to say about a file. Most files need none of it. */
export const importChoicesSchema = z.object({
  mapping: z
    .array(z.object({ column: rawText(1000), field: importField }))
    .max(LIMITS.importColumns)
    .optional()
    .describe('Columns by their name in the layout. Others keep the meaning that was recognised'),
  decimalMark: z.enum(['.', ',']).optional().describe('Settles a price such as 1.234'),
  round: z.enum(['nearest', 'down']).optional().describe('Settles a price such as 21.989'),
  weightUnit: z
    .enum(['g', 'kg', 'oz', 'lb', 'none'])
    .optional()
    .describe('Of weights for which the file names none'),
  encoding: requiredText(40).optional().describe('Of a CSV file that is not in Unicode'),
  sheet: requiredText().optional().describe('Of a workbook, by name'),
  location: requiredText().optional().describe('The Square location whose stock and prices count'),
  taxClasses: z
    .array(z.object({ name: requiredText(), rate: taxRate }))
    .max(LIMITS.importTaxClasses)
    .optional()
    .describe("The rates of the file's tax classes"),
  leftOut: z
    .array(z.int().min(1))
    .max(LIMITS.leftOutRows)
    .optional()
    .describe('The lines of the rows that are not to be imported'),
  replacesStock: z.boolean().optional().describe('Also for products that the shop already has'),
});
export type ImportChoices = z.infer<typeof importChoicesSchema>;

export const questionSchema = z.object({
  choice: z
    .enum(['decimalMark', 'round', 'weightUnit', 'encoding', 'sheet', 'location'])
    .describe('Takes the answer'),
  message: words,
  answers: z.array(z.object({ value: z.string(), label: words })),
  answer: z.string().nullable().describe('Chosen or assumed. Null stops the import'),
});
export type ImportQuestion = z.infer<typeof questionSchema>;

const taxClassSchema = z.object({
  name: z.string(),
  rate: z.number().nullable().describe('Chosen or assumed. Null keeps its new products as drafts'),
  variants: z.int(),
});
export type TaxClass = z.infer<typeof taxClassSchema>;

const layoutSchema = z.object({
  format: z.enum(Object.keys(IMPORT_FORMATS) as ImportFormat[]),
  firstLine: z.int().describe('Where the rows start, below any header'),
  canBeMapped: z.boolean().describe('False for an export whose headers are always the same'),
  columns: z.array(
    z.object({
      name: z.string().describe('Its header, or "Column C" if that is empty or repeated'),
      field: importField.nullable().describe('Null if it was not recognised, and is not imported'),
      samples: z.array(z.string()).describe('Its first few filled cells, shortened'),
    }),
  ),
});
export type ImportLayout = z.infer<typeof layoutSchema>;

export const findingSchema = z.object({
  line: z.int().nullable().describe('Where the row starts. Null if it is about the whole file'),
  column: z.string().nullable().describe('As the file spells it. Null if it is about no one cell'),
  message: words,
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

const previewedProductSchema = z.object({
  line: z.int(),
  lines: z.array(z.int()).describe('Of all its rows'),
  name: z.string(),
  category: z.string(),
  variants: z.int().describe('How many the file has'),
  price: z.number().nullable().describe('The lowest in the file, in major units'),
  isDraft: z.boolean().describe('Whether no variant will be on sale'),
  taxRates: z
    .array(z.number())
    .describe("Those that variants have in place of the shop's, in percent"),
  changes: z
    .array(
      z.object({
        variant: z.string().describe('Its option values. Empty for the whole product'),
        field: words.describe('In words, such as "Price"'),
        before: words,
        after: words,
      }),
    )
    .describe('Of a changed product: its first few, ready to show'),
  changeCount: z.int(),
});
export type PreviewedProduct = z.infer<typeof previewedProductSchema>;
export type PhrasedProduct = z.input<typeof previewedProductSchema>;

/** Every list is cut to its first few hundred entries. The counts are whole. */
export const importPreviewSchema = importReportSchema.extend({
  problemCount: z.int(),
  warningCount: z.int(),
  leftAlone: z
    .array(findingSchema)
    .describe('The warnings of what has changed in the shop meanwhile'),
  leftAloneCount: z.int(),
  seen: z.string().describe('Stands for what this preview shows'),
  layout: layoutSchema.nullable().describe('Null if the file could not be read as a table'),
  needsMapping: z.boolean().describe('Whether a problem is cured by saying what a column means'),
  questions: z.array(questionSchema),
  taxClasses: z.array(taxClassSchema),
  unusedColumns: z.array(z.string()).describe('Those with a filled cell that is not imported'),
  leftOut: z.array(z.object({ line: z.int(), text: z.string().describe('Its first cells') })),
  examples: z.object({
    created: z.array(previewedProductSchema),
    updated: z.array(previewedProductSchema),
    unchanged: z.array(previewedProductSchema),
  }),
});
export type ImportPreview = z.infer<typeof importPreviewSchema>;
export type PhrasedPreview = z.input<typeof importPreviewSchema>;

export const importProgressSchema = z.object({
  step: z.enum(['reading', 'checking', 'writing']),
  done: z.int(),
  total: z.int().describe('Bytes while reading, then products'),
});
export type ImportProgress = z.infer<typeof importProgressSchema>;
