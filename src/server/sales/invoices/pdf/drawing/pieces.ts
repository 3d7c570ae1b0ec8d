/** A part of a page, as the engine takes it. It is never parsed, so people's text stays text. */
export type Piece = { tagName?: string; className?: string; dir?: 'ltr' | 'rtl' } & (
  | { type: 'container'; children: Piece[] }
  | { type: 'text'; text: string }
  | { type: 'image'; src: string; attributes: { alt: string } }
);

export type Child = Piece | false | null;

const RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** `name` is a tag and its classes, as CSS writes them: `td.figure`, or `.note` for a `div`. */
function named(name: string): Pick<Piece, 'tagName' | 'className'> {
  const [tag, ...classes] = name.split('.');
  return { tagName: tag || 'div', className: classes.join(' ') };
}

export const box = (name: string, ...children: Child[]): Piece => ({
  ...named(name),
  type: 'container',
  children: children.filter((child) => child !== false && child !== null),
});

/** Its first letter gives its direction, as on screen. */
export const line = (name: string, text: string): Piece => ({
  ...named(name),
  type: 'text',
  text,
  dir: RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr',
});

export const linesOf = (text: string): string[] =>
  text.split(/[\r\n]+/).filter((one) => one.trim() !== '');

export function textsIn(piece: Piece): Extract<Piece, { type: 'text' }>[] {
  if (piece.type === 'container') return piece.children.flatMap(textsIn);
  return piece.type === 'text' ? [piece] : [];
}
