import { readFileSync } from 'node:fs';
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

/** Fontsource cuts a font into small files by character, so a PDF reads only those that it needs. */
function partsOf(name, isFirst) {
  const family = name.split('/')[1];
  return Object.entries(JSON.parse(read('node_modules', name, 'unicode.json')))
    .filter(([part]) => isFirst || !REPEATED.test(part))
    .reverse()
    .flatMap(([part, ranges]) =>
      (isFirst ? [400, 600] : [400]).map((weight) => ({
        family,
        part,
        weight,
        file: `${family}-${part.replace(/[[\]]/g, '')}-${weight}-normal.woff2`,
        ranges: ranges.split(',').map((range) => {
          const [first, last = first] = range.replace('U+', '').split('-');
          return [parseInt(first, 16), parseInt(last, 16)];
        }),
      })),
    );
}

/** A Vite plugin that puts what draws PDFs in `pdf/`: the engine, the fonts and their list. */
export const pdfFiles = () => ({
  name: 'pdf-files',
  generateBundle() {
    const emit = (name, source) =>
      this.emitFile({ type: 'asset', fileName: `pdf/${name}`, source });
    const parts = PDF_FONTS.flatMap((name, position) => partsOf(name, position === 0));
    emit('engine.wasm', read('node_modules/takumi-pdf/pkg/takumi_pdf_wasm_bg.wasm'));
    emit('fonts.json', JSON.stringify(parts));
    for (const { family, file } of parts) {
      emit(file, read('node_modules/@fontsource', family, 'files', file));
    }
  },
});
