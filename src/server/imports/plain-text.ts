import { compile, type SelectorDefinition } from 'html-to-text';

/** A closing tag, or one that needs none. Plain text may well hold `<M>` or `a < b`. */
const MARKUP = /<\/[a-z][a-z\d]*\s*>|<(p|br|hr|li|div|img|meta|script|style|iframe)[\s/>]|<!--/i;
const ENTITY = /&(#\d+|#x[\da-f]+|[a-z][a-z\d]+);/i;

const each = (tags: string, rule: Omit<SelectorDefinition, 'selector'>): SelectorDefinition[] =>
  tags.split(' ').map((selector) => ({ selector, ...rule }));

const fromHtml = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    ...each('script style iframe img svg title noscript', { format: 'skip' }),
    ...each('h1 h2 h3 h4 h5 h6 blockquote table hr', { format: 'paragraph' }),
    ...each('tr dt dd', {
      format: 'block',
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    }),
    ...each('td+td th+td td+th th+th', { format: 'inlineSurround', options: { prefix: ' | ' } }),
    { selector: 'a', format: 'inline' },
    { selector: 'ul', options: { itemPrefix: '• ' } },
  ],
});

const decodeEntities = compile({ wordwrap: false, preserveNewlines: true });

/** A description as text to read. Paragraphs, lists and table rows keep their lines. */
export function toPlainText(body: string): string {
  if (!MARKUP.test(body)) {
    return ENTITY.test(body) ? decodeEntities(body.replaceAll('<', '&lt;')).trim() : body;
  }
  return fromHtml(body)
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
