import type { Page } from '@playwright/test';
import { ALL_GERMAN, PSEUDO_LETTER } from './pseudo-locale';

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const withoutSyntax = (message: string): string =>
  message.replace(/\{\w+(\}|, \w+)|\w+ \{|<\/?\w+>/g, ' ');

// Intl and Ant Design speak German on these pages, so only a word that German lacks gives English away.
const GERMAN_WORDS = new Set(Object.values(ALL_GERMAN).map(withoutSyntax).flatMap(wordsIn));
// How Intl shortens Thursday and Sunday.
GERMAN_WORDS.add('do').add('so');
const ENGLISH_WORDS = new Set(Object.keys(ALL_GERMAN).flatMap(wordsIn));
const isEnglish = (word: string): boolean => ENGLISH_WORDS.has(word) && !GERMAN_WORDS.has(word);

/** Paths, e-mail addresses, SKUs, store codes and ids. A random one can hold a word by chance. */
const CODES = /\S*[/@]\S*|[A-Z\d]+(-[A-Z\d]+)+|\w*\d\w*/g;

/** Runs in the page. Every text that is seen or read out, but for commands, keys, the manual and Ant Design's names for its icons. */
function readTexts(): string[] {
  const attributes = ['aria-label', 'placeholder', 'title', 'alt'];
  const shown = [
    ...document.body.querySelectorAll('*:not(code, kbd, style, textarea, .anticon)'),
  ].filter((element) => element.checkVisibility() && !element.closest('[lang=en]:not(html)'));
  return shown.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...attributes.map((name) => element.getAttribute(name) ?? ''),
  ]);
}

/** The English on a page in the pseudo-locale. `typed` is what people put in the shop, which stays. */
export async function bareTexts(page: Page, typed: string[]): Promise<string[]> {
  const longestFirst = typed.toSorted((a, b) => b.length - a.length);
  const ours = (text: string) =>
    longestFirst.reduce((rest, value) => rest.replaceAll(value, '0'), text).replace(CODES, ' ');
  const texts = new Set([await page.title(), ...(await page.evaluate(readTexts))]);
  return [...texts].filter((text) => wordsIn(ours(text)).some(isEnglish));
}

/** The catalogue's texts that are cut off, or that run out of their button or cell. */
export function clippedTexts(page: Page): Promise<string[]> {
  return page.evaluate((letter) => {
    const isOurs = (text: string) => new RegExp(`${letter}{3}`).test(text);

    function isClipped(node: Text): boolean {
      const range = document.createRange();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      for (let box = node.parentElement; box; box = box.parentElement) {
        const { overflowX, overflowY, position } = getComputedStyle(box);
        const { left, right, bottom, width, height } = box.getBoundingClientRect();
        // What scrolls can be reached, and what has no size is for screen readers.
        if (/auto|scroll/.test(overflowX) && box.scrollWidth > box.clientWidth) return false;
        if (overflowX !== 'visible' && Math.min(width, height) <= 1) return false;
        const holdsIt = overflowX !== 'visible' || box.matches('button, th, td, html');
        // A cell that is cut on purpose has its whole text as a title.
        if (box.closest('[title]')?.getAttribute('title')?.includes(node.data.trim())) return false;
        if (holdsIt && (text.right > right + 1 || text.left < left - 1)) return true;
        if (/auto|scroll/.test(overflowY) || position === 'fixed') return false;
        if (overflowY !== 'visible' && text.bottom > bottom + 3) return true;
      }
      return false;
    }

    const shown = [...document.body.querySelectorAll('*')].filter((element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    );
    const nodes = shown.flatMap((element) => [...element.childNodes]);
    return nodes
      .filter((node) => node instanceof Text && isOurs(node.data) && isClipped(node))
      .map((node) => node.textContent);
  }, PSEUDO_LETTER);
}
