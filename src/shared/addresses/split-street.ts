export interface Street {
  street: string;
  number: string;
  /** All else that the two lines hold, such as a flat or a floor. */
  extra: string;
}

/** Where the number is written before the street. */
const NUMBER_FIRST = 'AU CA FR GB GG GP IE IM IN JE JP LU MC MQ NZ PR RE SG US ZA'.split(' ');
/** Where both orders are usual. */
const EITHER_WAY = ['BE', 'CH', null];

/** `2a`, `2 a`, `12-14`, `5/2/14`, and the Dutch `12-II` or `12 hs`. */
const LATER_NUMBER = String.raw`\d{1,5}(?: ?[a-z])?(?: ?[-–/+] ?(?:\d{1,4}[a-z]?|[a-z]|[iv]{2,3}|hs))*(?: (?:bis|ter|hs|huis|[iv]{2,3}))?`;
/** A letter that stands apart is the street's here, as in `12 N Main St`. */
const EARLY_NUMBER = String.raw`\d{1,6}[a-z]?(?:[-–/]\d{1,4}[a-z]?)*(?: 1/2| ?(?:bis|ter|quater))?`;

const ONLY_NUMBER = new RegExp(String.raw`^(?:(?:haus)?nr\.? ?|no\.? ?)?(${LATER_NUMBER})$`, 'i');
const NUMBER_AFTER = new RegExp(
  String.raw`^(.*?[\p{L}.\d])(?: (?:nr|no)\.? ?| |(?<!\d))(${LATER_NUMBER})$`,
  'iu',
);
const NUMBER_BEFORE = new RegExp(String.raw`^(${EARLY_NUMBER}) (.*\p{L}{2}.*)$`, 'iu');

/** Begins what is inside a house, and so is neither street nor number. */
const INSIDE =
  /(?<=^| )(?:#|(?:\d\d?\.? ?)?(?:og|ug|eg|dg|stock|etage|étage|floor)\b|(?:flat|apt|apartment|appartement|app|unit|suite|ste|room|bldg|bât|bus|top|tür|stiege|whg|wohnung|zimmer|gebäude|aufgang|eingang|treppe)\.? ?(?:\d|[a-z]\d*(?: |$))|(?<=^|\d\w? )haus \w+$|(?:links|rechts)$|(?:hinterhaus|vorderhaus|seitenflügel|c\/o)(?: |$))/iu;

const NAMES_A_STREET =
  /(?:stra(?:ß|ss)e|str\.|weg|allee|platz|gasse|damm|ring|straat|laan|gracht|plein)(?: |\d|$)|\b(?:street|st|road|rd|lane|avenue|ave|drive|close|way|rue|boulevard|chemin)\b/i;

/** Streets whose own name ends in a number: Mannheim's squares, Berlin's `Straße 70`, `Plein 1945`. */
const NUMBERED_STREET = /^(?:[a-u] ?\d\d?|stra(?:ß|ss)e \d+|.*[ -]1[89]\d\d)$/i;

const NUMBER_WITHIN = /\d$|\p{L}\.? ?\d+[a-z]? \p{L}/u;
/** Such as `Via 4 Novembre`. */
const NAMED_FOR_A_DAY = /^(?:via|viale|piazza|corso|rua|avenida|calle|plaza) \d\d? /i;

const POST_BOX = /^(p\.? ?o\.? box|postfach|postbus) (\d[\d ]*)$/i;
const PARCEL_LOCKER = /\b(packstation|postfiliale)(?: nr\.?)? ?(\d{3})\b/i;

type Split = Pick<Street, 'street' | 'number'>;

function numberAfter(text: string): Split | null {
  const [, street, number] = NUMBER_AFTER.exec(text) ?? [];
  if (!street || !number || NUMBERED_STREET.test(text) || !/\p{L}/u.test(street)) return null;
  // In `Hauptstraße 12 14` and `Hauptstraße 12 WE 4`, the last number could be a flat's.
  const hasAnother = NUMBER_WITHIN.test(street.replace(NAMED_FOR_A_DAY, ''));
  return hasAnother && !NUMBERED_STREET.test(street) ? null : { street, number };
}

function numberBefore(text: string): Split | null {
  const [, number, street] = NUMBER_BEFORE.exec(text) ?? [];
  return street && number ? { street, number } : null;
}

function splitPart(text: string, country: string | null): Split | null {
  const [, box, number] = POST_BOX.exec(text) ?? [];
  if (box && number) return { street: box, number };
  if (INSIDE.test(text)) return null;
  if (NUMBER_FIRST.includes(country ?? '')) return numberBefore(text);
  return numberAfter(text) ?? (EITHER_WAY.includes(country) ? numberBefore(text) : null);
}

/** A line's parts, as commas or the name of a flat divide it. A number stays with its street. */
function partsOf(line: string): string[] {
  return line
    .replace(/\s+/g, ' ')
    .replace(/^(\d+\w?(?: bis| ter)?) ?, ?/i, '$1 ')
    .replace(/^([^\d,]+|[a-u] ?\d\d?), ?(?=\d+ ?\w?(?:$|[,/-]))/i, '$1 ')
    .split(',')
    .flatMap((part) => {
      const inside = Math.max(part.search(INSIDE), 0);
      return [part.slice(0, inside), part.slice(inside)];
    })
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Takes an address's street and house number apart. Null where that would be a guess. */
export function splitStreet(line1: string, line2: string, country: string | null): Street | null {
  const [first, second] = [partsOf(line1), partsOf(line2)];
  const parts = [...first, ...second];
  const allBut = (...used: string[]): string =>
    parts.filter((part) => !used.includes(part)).join(', ');

  for (const part of parts) {
    const [locker, street, number] = PARCEL_LOCKER.exec(part) ?? [];
    if (!locker || !street || !number) continue;
    const extra = [part.replace(locker, '').trim(), allBut(part)].filter(Boolean).join(', ');
    return { street, number, extra };
  }

  const onlyIn = (some: string[]): Street | null => {
    const [found, rival] = some.flatMap((part) => {
      const split = splitPart(part, country);
      // Some people repeat the number in the second line.
      return split ? { ...split, extra: allBut(part, split.number) } : [];
    });
    return rival ? null : (found ?? null);
  };
  const inFirst = onlyIn(first);
  if (inFirst) return inFirst;

  const [street = '', next = ''] = [first[0], second[0]];
  const number = ONLY_NUMBER.exec(next)?.[1];
  if (number && first.length === 1) return { street, number, extra: allBut(street, next) };
  // The first line may name a firm or a building.
  return onlyIn(second.filter((part) => NAMES_A_STREET.test(part)));
}

/** DHL delivers to these only with the customer's own number, the Postnummer. */
export const isParcelLocker = ({ street, number }: Street): boolean =>
  PARCEL_LOCKER.test(`${street} ${number}`);
