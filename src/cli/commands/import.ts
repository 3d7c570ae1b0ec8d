import { InvalidArgumentError, type Command } from 'commander';
import { IMPORT_FIELDS, type ImportField } from '@shared/api/operations/import-fields';
import {
  importChoicesSchema,
  importReportSchema,
  type ImportChoices,
} from '@shared/api/operations/imports';
import { WEIGHT_UNITS } from '@shared/catalogue/weights';
import { limitHeapGrowth } from '@server/platform/process/small-heap';
import { setting, shopCommand, toggle, withShop, type ShopFlags } from '../shop-command';
import { describeImport, showProgress } from './import-report';

type Mapping = NonNullable<ImportChoices['mapping']>;
type TaxClasses = NonNullable<ImportChoices['taxClasses']>;

interface ImportFlags
  extends
    ShopFlags,
    Pick<
      ImportChoices,
      'decimalMark' | 'round' | 'weightUnit' | 'encoding' | 'sheet' | 'location'
    > {
  dryRun?: boolean;
  stock?: boolean;
  json?: boolean;
  map?: Mapping;
  taxClass?: TaxClasses;
  leaveOut?: number[];
}

const FIELDS = Object.keys(IMPORT_FIELDS) as ImportField[];

export function importCommand(): Command {
  const map = `say what a column means; may be repeated. Fields: ${FIELDS.join(', ')}`;
  const taxClass = 'give a tax class its rate in percent; may be repeated';
  return shopCommand('import')
    .description('import a catalogue from Shopify, WooCommerce, Square, an export or a spreadsheet')
    .argument('<file>', 'a CSV or XLSX file')
    .addOption(toggle('--dry-run', 'say what would change, and write nothing'))
    .addOption(toggle('--stock', 'also replace the stock of products that the shop already has'))
    .addOption(toggle('--json', 'print the whole report as JSON'))
    .addOption(setting('--map <column=field>', map).argParser(parseMapping))
    .addOption(setting('--tax-class <name=rate>', taxClass).argParser(parseTaxClasses))
    .addOption(
      setting('--leave-out <lines>', 'rows not to import, such as 4,7').argParser(parseLines),
    )
    .addOption(setting('--round <way>', 'what to do with 21.989').choices(['nearest', 'down']))
    .addOption(setting('--weight-unit <unit>', 'of weights that name none').choices(WEIGHT_UNITS))
    .addOption(setting('--decimal-mark <mark>', 'how to read 1.234 or 1,234').choices(['.', ',']))
    .addOption(setting('--encoding <name>', 'of a CSV file that is not in Unicode'))
    .addOption(setting('--sheet <name>', "the workbook's sheet to read"))
    .addOption(setting('--location <name>', 'the Square location whose stock and prices count'))
    .action(runImport);
}

/** `Artikel=name`, or several with semicolons or commas between them. */
function parseMapping(text: string, earlier: Mapping = []): Mapping {
  const pairs = [...text.matchAll(/([^=]+)=\s*([^,;]*)[,;]?/g)].map(
    ([, column = '', name = '']) => ({
      column: column.trim(),
      field: FIELDS.find((known) => known.toLowerCase() === name.trim().toLowerCase()),
    }),
  );
  const mapping = pairs.flatMap(({ column, field }) => (field ? { column, field } : []));
  if (mapping.length > 0 && mapping.length === pairs.length) return [...earlier, ...mapping];
  throw new InvalidArgumentError(`Write it like "Our price=price". Fields: ${FIELDS.join(', ')}.`);
}

/** `reduced-rate=7`, or several with semicolons between them. */
function parseTaxClasses(text: string, earlier: TaxClasses = []): TaxClasses {
  const given = text.split(';').map((pair) => {
    const [, name, percent] = /^(.+)=\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(pair) ?? [];
    return { name, rate: Number(percent?.replace(',', '.')) };
  });
  const { data } = importChoicesSchema.shape.taxClasses.safeParse([...earlier, ...given]);
  if (data) return data;
  throw new InvalidArgumentError('Write it like "reduced-rate=7", with a rate from 0 to 100.');
}

function parseLines(text: string, earlier: number[] = []): number[] {
  const given = text.split(',').map(Number);
  const { data } = importChoicesSchema.shape.leftOut.safeParse([...earlier, ...given]);
  if (data) return data;
  throw new InvalidArgumentError('Write the numbers of the lines, like 4,7.');
}

async function runImport(file: string, flags: ImportFlags): Promise<void> {
  limitHeapGrowth();
  // Loaded here, so that the other commands start without it.
  const { importCatalogue } = await import('@server/operations/imports/import-catalogue');
  const { dryRun: isDryRun = false, decimalMark, round, encoding, sheet, location } = flags;
  const choices: ImportChoices = {
    decimalMark,
    round,
    weightUnit: flags.weightUnit,
    encoding,
    sheet,
    location,
    mapping: flags.map,
    taxClasses: flags.taxClass,
    leftOut: flags.leaveOut,
    replacesStock: flags.stock,
  };
  const author = { id: null, name: 'shopdesk import' };
  const progress = showProgress();
  const result = await withShop(
    flags,
    (shop) =>
      importCatalogue(shop, file, { ...choices, isDryRun, author, onProgress: progress.update }),
    { mayBeNew: true },
  ).finally(progress.clear);

  const { problems } = result;
  if (problems.length > 0) process.exitCode = 1;
  // The schema picks the report's fields, and words them: in English, as the command sets no language.
  if (flags.json) console.log(JSON.stringify(importReportSchema.parse(result), null, 2));
  else if (problems.length > 0) console.error(describeImport(result, isDryRun));
  else console.log(describeImport(result, isDryRun));
}
