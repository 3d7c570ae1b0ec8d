import anyAscii from 'any-ascii';
import { stringify } from 'csv-stringify/sync';
import iconv from 'iconv-lite';

/** How a program wants its CSV. It is no spreadsheet, so no cell is guarded. */
export interface CsvDialect {
  delimiter: string;
  encoding: 'utf-8' | 'utf-8-bom' | 'iso-8859-1' | 'windows-1252';
}

/** Many programs read a file line by line, whatever is in quotes. */
export const oneLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();

/** Gives the function that puts a text on one line, and into letters that the encoding has. */
export function respellingFor({ encoding }: CsvDialect): (text: string) => string {
  if (encoding.startsWith('utf-8')) return oneLine;
  const respell = (character: string): string => {
    const isHeld = iconv.decode(iconv.encode(character, encoding), encoding) === character;
    if (isHeld && character !== '\uFFFD') return character;
    // The library would write an emoji's name.
    return /\p{Extended_Pictographic}/u.test(character) ? '' : anyAscii(character);
  };
  return (text) => oneLine(oneLine(text).replace(/[^ -~¡-ÿ]/gu, respell));
}

/** The cells must have been respelled for this dialect. */
export function programCsv(rows: string[][], { delimiter, encoding }: CsvDialect): Buffer {
  const text = stringify(rows, {
    delimiter,
    record_delimiter: 'windows',
    bom: encoding === 'utf-8-bom',
  });
  return encoding.startsWith('utf-8') ? Buffer.from(text) : iconv.encode(text, encoding);
}
