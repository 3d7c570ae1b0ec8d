import { readFileSync } from 'node:fs';
import { create } from 'fontkitten';
import { projectFile } from './root.js';

/** In the order in which they are tried. The first holds Latin, Greek, Cyrillic and Devanagari. */
export const PDF_FONTS = Object.keys(JSON.parse(read('package.json')).devDependencies)
  .filter((name) => name.startsWith('@fontsource/noto-sans'))
  .sort((a, b) => Number(isEastAsian(a)) - Number(isEastAsian(b)));

/** Each further family repeats some of the first one's letters and signs. */
const REPEATED = /^(latin|cyrillic|greek|vietnamese|math|symbols)/;

function read(...path) {
  return readFileSync(projectFile(...path));
}

function isEastAsian(name) {
  return /-(jp|kr|sc)$/.test(name);
}

/** The package's own lists name characters that its files lack, which would print as nothing. */
function rangesIn(source) {
  const font = create(source);
  const ranges = [];
  for (const code of font.characterSet.filter((one) => font.hasGlyphForCodePoint(one))) {
    const last = ranges.at(-1);
    if (last?.[1] === code - 1) last[1] = code;
    else ranges.push([code, code]);
  }
  return ranges;
}

/** Fontsource cuts a font into small files by character, so a PDF reads only those that it needs. */
function partsOf(name, position) {
  const family = name.split('/')[1];
  return Object.keys(JSON.parse(read('node_modules', name, 'unicode.json')))
    .filter((part) => position === 0 || !REPEATED.test(part))
    .flatMap((part) =>
      (position === 0 ? [400, 600] : [400]).map((weight) => {
        const file = `${family}-${part.replace(/[[\]]/g, '')}-${weight}-normal.woff2`;
        return { family, part, weight, file, source: read('node_modules', name, 'files', file) };
      }),
    );
}

/** A Vite plugin that puts what draws PDFs in `pdf/`: the engine, the fonts and their list. */
export const pdfFiles = () => ({
  name: 'pdf-files',
  generateBundle() {
    const emit = (name, source) =>
      this.emitFile({ type: 'asset', fileName: `pdf/${name}`, source });
    const parts = PDF_FONTS.flatMap(partsOf);
    const list = parts.map(({ source, ...part }) => ({ ...part, ranges: rangesIn(source) }));
    emit('engine.wasm', read('node_modules/takumi-pdf/pkg/takumi_pdf_wasm_bg.wasm'));
    emit('fonts.json', JSON.stringify(list));
    for (const { file, source } of parts) emit(file, source);
  },
});
