import { countryName } from '@shared/addresses/country-names';
import type { DeliveryMethod } from '@shared/api/delivery/methods';
import type { Area, Zone } from '@shared/api/delivery/zones';
import { nameMethod } from '@shared/orders/word-delivery';
import { t } from '@shared/words/say';
import { EU_COUNTRIES, nameZone } from '@renderer/entities/delivery/word-zone';

const lowestPrice = ({ rates }: DeliveryMethod): number =>
  rates.length > 0 ? Math.min(...rates.map(({ price }) => price)) : 0;

const isWholeCountries = ({ regions, postcodes }: Area): boolean =>
  regions.length + postcodes.length === 0;

/** Whether the first zone's methods are sure to be offered in the second too, and in more places. */
function surrounds(wide: Zone, narrow: Zone): boolean {
  if (wide.isElsewhere || !isWholeCountries(wide)) return false;
  const holds = (outer: Zone, inner: Zone): boolean =>
    outer.countries.length === 0 ||
    (inner.countries.length > 0 && inner.countries.every((code) => outer.countries.includes(code)));
  const isSameArea = isWholeCountries(narrow) && !narrow.isElsewhere && holds(narrow, wide);
  return holds(wide, narrow) && !isSameArea;
}

/** It costs less than the other to begin with, or is free sooner. */
const undercuts = (one: DeliveryMethod, other: DeliveryMethod): boolean =>
  lowestPrice(one) < lowestPrice(other) ||
  (lowestPrice(other) > 0 && (one.freeAbove ?? Infinity) < (other.freeAbove ?? Infinity));

function findUndercutting(offered: DeliveryMethod[], zones: Zone[]): string[] {
  const shippingIn = (zone: Zone): DeliveryMethod[] =>
    offered.filter(({ kind, zoneId }) => kind === 'ship' && zoneId === zone._id);
  return zones.flatMap((narrow) =>
    zones.flatMap((wide) => {
      const own = shippingIn(narrow);
      if (own.length === 0 || !surrounds(wide, narrow)) return [];
      const cheaper = shippingIn(wide).find((one) => own.every((other) => undercuts(one, other)));
      if (!cheaper) return [];
      return t(
        '"{method}" of the zone "{wide}" is offered in "{narrow}" too, and can cost less than that zone\'s own shipping. To stop that, edit "{wide}" and tick "Everywhere else".',
        { method: nameMethod(cheaper), wide: nameZone(wide), narrow: nameZone(narrow) },
      );
    }),
  );
}

/** As when the whole EU, the store's own country included, is given another country's rates. */
function findForeignTaxAtHome(zones: Zone[], home: string | null): string[] {
  const [narrowest] = zones
    .filter((zone) => zone.tax && isWholeCountries(zone) && zone.countries.includes(home ?? ''))
    .sort((a, b) => a.countries.length - b.countries.length);
  if (!home || !narrowest || narrowest.tax?.kind === 'home') return [];
  return [
    t(
      'The zone "{zone}" holds your own country, so its tax applies at home too. To stop that, take {country} out of it.',
      { zone: nameZone(narrowest), country: countryName(home) },
    ),
  ];
}

/** As when "everywhere" is made an export zone, and nothing says that the EU is not. */
function findExportsInUnion(
  zones: Zone[],
  offered: DeliveryMethod[],
  home: string | null,
): string[] {
  if (!home || !EU_COUNTRIES.includes(home)) return [];
  const size = ({ countries }: Zone): number => countries.length || Number.MAX_SAFE_INTEGER;
  const narrowestFirst = zones.filter(isWholeCountries).sort((a, b) => size(a) - size(b));
  const ships = ({ _id }: Zone): boolean =>
    offered.some(({ kind, zoneId }) => kind === 'ship' && zoneId === _id);

  for (const country of EU_COUNTRIES.filter((code) => code !== home)) {
    const holding = narrowestFirst.filter(
      ({ countries }) => countries.length === 0 || countries.includes(country),
    );
    const shipped = holding.findIndex(ships);
    const taxing = holding.find(
      ({ tax, isElsewhere }, at) => tax && !(isElsewhere && shipped < at),
    );
    if (shipped < 0 || taxing?.tax?.kind !== 'export') continue;
    return [
      t(
        'The zone "{zone}" charges no tax in {country}, which is in the EU. To charge it, add a zone for the EU and choose its tax.',
        { zone: nameZone(taxing), country: countryName(country) },
      ),
    ];
  }
  return [];
}

/** What the owner would not expect of the methods as they are set up. */
export function findSurprises(
  methods: DeliveryMethod[],
  zones: Zone[],
  { unweighed, home }: { unweighed: number; home: string | null },
): string[] {
  const offered = methods.filter(({ isOffered }) => isOffered);
  if (offered.length === 0) return [t('No method is switched on, so nobody can order online.')];
  const goesByWeight = offered.some(({ rates }) =>
    rates.some(({ upToGrams }) => upToGrams !== null),
  );
  const weightless =
    goesByWeight && unweighed > 0
      ? [
          t(
            '{count, plural, one {# product has} other {# products have}} no weight. Rates by weight count such a product as weighing nothing.',
            { count: unweighed },
          ),
        ]
      : [];
  return [
    ...findForeignTaxAtHome(zones, home),
    ...findExportsInUnion(zones, offered, home),
    ...weightless,
    ...findUndercutting(offered, zones),
  ];
}
