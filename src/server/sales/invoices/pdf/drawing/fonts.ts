import { readFileSync } from 'node:fs';
import anyAscii from 'any-ascii';
import type { RenderOptions } from 'takumi-pdf/no-init';
import { programFile } from '@server/platform/process/program-file';

/** One file of a font, as scripts/project/pdf-files.js lists it. */
interface FontPart {
  family: string;
  part: string;
  weight: number;
  file: string;
  ranges: [first: number, last: number][];
}

export const readPdfFile = (name: string): Buffer =>
  readFileSync(programFile('out', 'server', 'pdf', name));

const PARTS = JSON.parse(readPdfFile('fonts.json').toString()) as FontPart[];
const FAMILIES = [...new Set(PARTS.map(({ family }) => family))];

function covers({ ranges }: FontPart, character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return ranges.some(([first, last]) => code >= first && code <= last);
}

/** A letter that no font has is respelt in Latin, so that a name can still be read. Other signs are left out. */
export function printable(text: string): string {
  return text
    .normalize()
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[^ -~]/gu, (character) => {
      if (PARTS.some((part) => covers(part, character))) return character;
      // Joiners shape their neighbours and need no glyph.
      if (/\p{Join_Control}/u.test(character)) return character;
      return /[\p{L}\p{N}]/u.test(character) ? anyAscii(character) : '';
    })
    .replace(/[\p{Co}\p{Noncharacter_Code_Point}\uFEFF]/gu, '');
}

/** The three share characters but not their shapes. Kana show that a text is Japanese. */
function familiesFor(text: string): string[] {
  const eastAsian = /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)
    ? ['noto-sans-jp', 'noto-sans-sc', 'noto-sans-kr']
    : ['noto-sans-sc', 'noto-sans-jp', 'noto-sans-kr'];
  return [...FAMILIES.filter((family) => !eastAsian.includes(family)), ...eastAsian];
}

/** For each character, the files of the first family that has it. */
export function fontsFor(text: string): Pick<RenderOptions, 'fonts' | 'fontFamilies'> {
  // Nearly every file has a space and an A, so plain Latin is asked for by a letter that only it has.
  let wanted = [...new Set(`z${text.replace(/[ -~]/g, '')}`)];
  const parts = familiesFor(text).flatMap((family) => {
    const useful = PARTS.filter(
      (part) => part.family === family && wanted.some((one) => covers(part, one)),
    );
    wanted = wanted.filter((one) => !useful.some((part) => covers(part, one)));
    return useful;
  });
  return {
    fontFamilies: [...new Set(parts.map(({ family }) => family))],
    fonts: parts.map(({ family, part, weight, file }) => ({
      name: `${family} ${part}`,
      subsetOf: family,
      // Plain Latin comes last, or it would build ễ from ê and a tilde, which copies badly.
      subsetRank: PARTS.findIndex((one) => one.family === family && one.part === part),
      weight,
      data: readPdfFile(file),
    })),
  };
}
