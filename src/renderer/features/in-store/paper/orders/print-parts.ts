import type { Kind } from '@renderer/entities/paper/paper-kinds';
import type { Packing } from './packing';
import { sortOut } from './what-to-pack';

/** Chromium takes minutes and gigabytes over 10,000 pages, and a paper tray holds far fewer. */
export const ORDERS_A_PART = 1000;

export const countParts = (kind: Kind, orderCount: number): number =>
  kind === 'pickList' ? 1 : Math.ceil(orderCount / ORDERS_A_PART);

export interface PartContents {
  /** Those summed in the pick list, which leads the first part and covers them all. */
  picked: Packing[];
  /** Those that get a slip, label or receipt. */
  packings: Packing[];
}

/** Parts count from 1. They are cut before any order is skipped, so a cancellation shifts none. */
export const partOf = (all: Packing[], part: number): Packing[] =>
  all.slice((part - 1) * ORDERS_A_PART, part * ORDERS_A_PART);

export function contentsOf(kind: Kind, all: Packing[], part: number): PartContents {
  const hasPickList = part === 1 && (kind === 'pickList' || kind === 'pickListAndSlips');
  const own = partOf(all, part);
  return {
    picked: hasPickList ? sortOut(kind, all).printed : [],
    packings: kind === 'pickList' ? [] : sortOut(kind, own).printed,
  };
}
