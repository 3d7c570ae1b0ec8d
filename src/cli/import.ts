import type { Command } from 'commander';
import type { Finding, ImportReport } from '@shared/schemas/imports';
import { shopCommand, toggle, withShop, type ShopFlags } from './shop-command';

const FINDINGS_SHOWN = 10;

interface ImportFlags extends ShopFlags {
  dryRun?: boolean;
  stock?: boolean;
  json?: boolean;
}

export function importCommand(): Command {
  return shopCommand('import')
    .description("import a catalogue from Shopify's product CSV")
    .argument('<file>', 'the exported file')
    .addOption(toggle('--dry-run', 'say what would change, and write nothing'))
    .addOption(toggle('--stock', 'also replace the stock of products that the shop already has'))
    .addOption(toggle('--json', 'print the whole report as JSON'))
    .action(runImport);
}

async function runImport(file: string, flags: ImportFlags): Promise<void> {
  // Loaded here, so that the other commands start without the parsers.
  const { importCatalogue } = await import('@server/imports/import-catalogue');
  const options = {
    isDryRun: !!flags.dryRun,
    replacesStock: !!flags.stock,
    author: { id: null, name: 'shopdesk import' },
  };
  const report = await withShop(flags, (shop) => importCatalogue(shop, file, options));
  const hasProblems = report.problems.length > 0;
  if (hasProblems) process.exitCode = 1;

  if (flags.json) console.log(JSON.stringify(report, null, 2));
  else if (hasProblems) console.error(`Nothing was imported.${list('problem', report.problems)}`);
  else console.log(summarise(report, options.isDryRun) + list('warning', report.warnings));
}

const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

function summarise(report: ImportReport, isDryRun: boolean): string {
  const { products, variants, created, updated, unchanged } = report;
  const contents = `${count(products, 'product')} (${count(variants, 'variant')})`;
  const outcome = `${created} new, ${updated} updated, ${unchanged} unchanged`;
  return isDryRun
    ? `Would import ${contents}: ${outcome}. Nothing was written.`
    : `Imported ${contents}: ${outcome}.`;
}

function list(noun: string, findings: Finding[]): string {
  if (findings.length === 0) return '';
  const lines = findings.slice(0, FINDINGS_SHOWN).map(({ line, column, message }) => {
    const place = [line && `Line ${line}`, column].filter(Boolean).join(', ');
    return place ? `${place}: ${message}` : message;
  });
  const hidden = findings.length - lines.length;
  if (hidden > 0) lines.push(`…and ${hidden} more. Add --json to see them all.`);
  return [`\n${count(findings.length, noun)}:`, ...lines].join('\n  ');
}
