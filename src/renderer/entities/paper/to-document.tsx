import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Printout } from '@shared/desktop/bridge';
import { currentLocale, inLocale, localeTag, type Locale } from '@shared/words/locale';
import { PAPERS, type PaperId } from './paper-kinds';
import styles from './paper.css?inline';

/** One or more pages. Without a locale, they are in that of whoever prints them. */
export interface Sheet {
  view: ReactNode;
  locale?: Locale;
}

export function toDocument(title: string, paper: PaperId, sheets: Sheet[]): Printout {
  const { page, margin } = PAPERS[paper];
  const pageRule = `@page { size: ${page.width}mm ${page.height}mm; margin: ${margin} }`;
  const head = renderToStaticMarkup(
    <head>
      <meta charSet="utf-8" />
      <title>{title}</title>
      <style>{styles + pageRule}</style>
    </head>,
  );
  // Each by itself, because a view finds its words only when React draws it.
  const body = sheets.map(({ view, locale = currentLocale() }) =>
    inLocale(locale, () => renderToStaticMarkup(view)),
  );
  const html = `<html lang="${localeTag()}">${head}<body class="${paper}">${body.join('')}</body></html>`;
  return { title, html: `<!doctype html>${html}`, page };
}
