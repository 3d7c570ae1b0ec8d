import { crc32 } from 'node:zlib';
import { FIELD } from './fields';
import { foldText } from './fold-text';
import { InvertedIndex } from './inverted-index';
import { chunksOf } from './pieces';
import { endingTerms, labelTerms, proseTerms, wholeCode } from './terms';

/** What filters and sorting need to know of a family. */
export interface Facts {
  id: string;
  category: string;
  /** Whether shoppers see it. */
  isListed: boolean;
  isInStock: boolean;
  /** That of its cheapest published product, which is the one on its card. */
  price: number;
  rating: number;
  reviewCount: number;
}

export interface FamilyTexts {
  name: string;
  brand: string;
  description: string;
  variants: { isDraft: boolean; codes: string[]; optionValues: string[] }[];
}

export interface Entry extends Facts {
  nameWords: number;
  nameDigest: number;
}

/** Tells that a query is a product's whole name. It only ranks, so a collision does no harm. */
export const digestOf = (text: string): number => crc32(chunksOf(foldText(text)).join(' ')) >>> 2;

/** Slots that may stand empty before a small catalogue is worth indexing anew. */
const SPARE_SLOTS = 1000;

/** Every family's terms and facts, in memory. A family that changes moves to a new slot. */
export class CatalogueIndex {
  /** Apart from the descriptions, so that one or two typed letters need not go through those. */
  readonly labels = new InvertedIndex();
  readonly prose = new InvertedIndex();
  /** By slot. One that was left is empty, though the lists still name it. */
  readonly entries: (Entry | undefined)[] = [];
  readonly #slots = new Map<string, number>();
  /** So that the families of a department share one string. */
  readonly #categories = new Map<string, string>();

  get isMostlyEmpty(): boolean {
    return this.entries.length > 2 * this.#slots.size + SPARE_SLOTS;
  }

  remove(id: string): void {
    const slot = this.#slots.get(id);
    if (slot !== undefined) this.entries[slot] = undefined;
    this.#slots.delete(id);
  }

  put(facts: Facts, texts: FamilyTexts): void {
    const { id, isListed, isInStock, price, rating, reviewCount } = facts;
    const category = this.#categories.get(facts.category) ?? facts.category;
    this.#categories.set(category, category);
    this.remove(id);

    const slot = this.entries.length;
    const [nameWords, nameDigest] = [chunksOf(texts.name).length, digestOf(texts.name)];
    this.#slots.set(id, slot);
    this.entries.push({
      id,
      category,
      isListed,
      isInStock,
      price,
      rating,
      reviewCount,
      nameWords,
      nameDigest,
    });
    this.#addTerms(slot, category, texts);
  }

  #addTerms(slot: number, category: string, texts: FamilyTexts): void {
    const into = (field: number) => (term: string) => this.labels.add(term, slot, field);
    labelTerms(texts.name, into(FIELD.name));
    endingTerms(texts.name, into(FIELD.nameEnding));
    labelTerms(texts.brand, into(FIELD.brand));
    labelTerms(category, into(FIELD.category));
    for (const { isDraft, codes, optionValues } of texts.variants) {
      const asDetail = into(isDraft ? FIELD.draft : FIELD.detail);
      for (const text of [...codes, ...optionValues]) labelTerms(text, asDetail);
      codes
        .map(wholeCode)
        .filter(Boolean)
        .forEach(into(isDraft ? FIELD.draft : FIELD.code));
    }
    proseTerms(texts.description, (term) => this.prose.add(term, slot, FIELD.description));
  }
}
