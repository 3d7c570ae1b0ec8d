const list = (text: string): string[] => text.split(/,\s+/);

export const MATERIALS = list(
  'Oak, Linen, Copper, Stoneware, Wool, Glass, Leather, Bamboo, Steel, Cotton',
);

export const KINDS = list(`Mug, Bowl, Lamp, Scarf, Basket, Notebook, Kettle, Stool, Blanket, Teapot,
  Candle, Mirror, Apron, Planter, Cushion, Wallet, Backpack, Tumbler, Shelf, Pitcher`);

/** For the names of models, makers and places. */
export const SYLLABLES = Array.from('bcdfghklmnprstvw').flatMap((start) =>
  list('a, e, i, o, u, an, er, il, os').map((end) => start + end),
);

/** A description has a sentence of each form. */
export const SENTENCE_FORMS = [
  'Each one is {made} by {name} {name} in a {workshop} near {name}.',
  'The {part} is {quality} and {quality}, with a {colour} finish that {ages}.',
  'It suits {place} as well as {place}, and makes a welcome gift for {occasion}.',
  'Part of the {name} range, it comes in {packing}.',
  '{care}, and it will last for {time}.',
];

export const BLANKS: Record<string, string[]> = {
  made: list(`shaped, finished, assembled, cut, polished, stitched, turned, pressed, woven, cast,
    trimmed, inspected, painted, engraved, dyed`),
  workshop: list(`family workshop, converted mill, small studio, harbour shed, village co-operative,
    hillside barn, former dairy, courtyard atelier, riverside factory`),
  part: list('surface, edge, base, body, rim, lining, handle, seam, frame, outside, trim'),
  quality: list(`smooth, sturdy, light, warm to the touch, gently rounded, slightly textured, slim,
    hard-wearing, water-resistant, generous, neatly joined, well balanced, supple, easy to repair`),
  colour: list(`sage, charcoal, ochre, ivory, rust, indigo, moss, slate, sand, plum, crème, amber,
    midnight blue, dove grey, terracotta, mustard, forest green, blush`),
  ages: list(`deepens with age, hides small scratches, catches the morning light, never fades,
    varies from piece to piece, softens over the years, shrugs off fingerprints`),
  place:
    list(`a busy kitchen, a quiet study, the hallway, a guest room, a weekend cabin, the office,
    a sunny balcony, a first flat, a café counter, the garden table, a long journey`),
  occasion: list(`a wedding, a birthday, new neighbours, a graduation, an anniversary, a retirement,
    the holidays, a favourite teacher, a house move`),
  packing: list(`a recycled box, plain tissue paper, a drawstring pouch, a printed sleeve,
    a reusable tin, plastic-free wrapping, a slatted crate`),
  care: list(`Wipe it with a damp cloth, Keep it out of direct sun, Wash it by hand,
    Dust it now and then, Let it dry in the air, Store it somewhere cool, Avoid harsh cleaners`),
  time: list('years, decades, a lifetime, many seasons, generations'),
};
