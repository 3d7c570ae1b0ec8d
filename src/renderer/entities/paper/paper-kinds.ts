import type { Printout } from '@shared/desktop/bridge';
import { msg, type Phrase, type Words } from '@shared/words/phrase';

/** How labels lie on the page, in millimetres. */
export type LabelLayout = Record<'columns' | 'rows' | 'width' | 'height' | 'gap', number>;

export interface Paper {
  name: Words;
  page: Printout['page'];
  /** As CSS writes it. */
  margin: string;
  labels?: LabelLayout;
}

const A4 = { width: 210, height: 297 };
const LETTER = { width: 215.9, height: 279.4 };

export const PAPERS = {
  a4: { name: 'A4', page: A4, margin: '14mm' },
  letter: { name: msg('Letter|paper size'), page: LETTER, margin: '14mm' },
  // Receipt printers print the middle 72 mm, and their drivers name the roll by this length.
  roll: { name: msg('80 mm roll'), page: { width: 80, height: 297 }, margin: '4mm' },
  label: {
    name: msg('4 × 6 in label'),
    page: { width: 101.6, height: 152.4 },
    margin: '0',
    labels: { columns: 1, rows: 1, width: 101, height: 152, gap: 0 },
  },
  a4Labels: {
    name: msg('A4, 8 a sheet'),
    page: A4,
    margin: '13.1mm 0 0 4.65mm',
    labels: { columns: 2, rows: 4, width: 99.1, height: 67.7, gap: 2.5 },
  },
  letterLabels: {
    name: msg('Letter, 6 a sheet'),
    page: LETTER,
    margin: '12.7mm 0 0 3.97mm',
    labels: { columns: 2, rows: 3, width: 101.6, height: 84.67, gap: 4.76 },
  },
  shelfRoll: {
    name: msg('57 × 32 mm roll'),
    page: { width: 57.15, height: 31.75 },
    margin: '0',
    labels: { columns: 1, rows: 1, width: 57, height: 31, gap: 0 },
  },
  a4Shelf: {
    name: msg('A4, 24 a sheet'),
    page: A4,
    margin: '12.9mm 0 0 7.25mm',
    labels: { columns: 3, rows: 8, width: 63.5, height: 33.9, gap: 2.5 },
  },
  letterShelf: {
    name: msg('Letter, 30 a sheet'),
    page: LETTER,
    margin: '12.7mm 0 0 4.76mm',
    labels: { columns: 3, rows: 10, width: 66.68, height: 25.4, gap: 3.17 },
  },
} satisfies Record<string, Paper>;

export type PaperId = keyof typeof PAPERS;

/** What goes in the printer. The paper is remembered for each. */
export const STATIONERY = {
  sheets: ['a4', 'letter'],
  labels: ['label', 'a4Labels', 'letterLabels'],
  receipts: ['a4', 'letter', 'roll'],
  till: ['roll', 'a4', 'letter'],
  shelf: ['shelfRoll', 'a4Shelf', 'letterShelf'],
} as const satisfies Record<string, PaperId[]>;

export type Stationery = keyof typeof STATIONERY;

export type ShelfPaperId = (typeof STATIONERY.shelf)[number];

export const KINDS = {
  pickListAndSlips: { name: msg('Pick list and packing slips'), stationery: 'sheets' },
  slips: { name: msg('Packing slips'), stationery: 'sheets' },
  pickList: { name: msg('Pick list'), stationery: 'sheets' },
  labels: { name: msg('Address labels'), stationery: 'labels' },
  receipts: { name: msg('Receipts'), stationery: 'receipts' },
} as const satisfies Record<string, { name: Phrase; stationery: Stationery }>;

export type Kind = keyof typeof KINDS;

export const KIND_IDS = Object.keys(KINDS) as Kind[];
