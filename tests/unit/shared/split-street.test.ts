import { expect, test } from 'vitest';
import { splitStreet } from '@shared/addresses/split-street';

/** A bar parts the two lines of an address, and street, number and the rest. */
function split(country: string, lines: string): string | null {
  const [first, second = ''] = lines.split('|');
  const parts = splitStreet(first, second, country);
  return parts && [parts.street, parts.number, parts.extra].filter(Boolean).join('|');
}

test.for([
  ['DE', 'Hauptstraße 5', 'Hauptstraße|5'],
  ['DE', 'Hauptstr.5', 'Hauptstr.|5'],
  ['DE', 'Probestraße 2a', 'Probestraße|2a'],
  ['DE', 'Probestraße 2 B', 'Probestraße|2 B'],
  ['DE', 'Am Markt 12-14', 'Am Markt|12-14'],
  ['DE', 'Am Markt 12 - 14', 'Am Markt|12 - 14'],
  ['DE', 'Am Markt Nr. 3', 'Am Markt|3'],
  ['DE', 'Straße des 17. Juni 135', 'Straße des 17. Juni|135'],
  ['DE', 'Straße des 17. Juni|135', 'Straße des 17. Juni|135'],
  ['DE', 'Straße 70 12', 'Straße 70|12'],
  ['DE', 'Q 7 24', 'Q 7|24'],
  ['DE', 'Q7, 24', 'Q7|24'],
  ['DE', 'Q 7|24', 'Q 7|24'],
  ['DE', 'Hauptstraße|5a', 'Hauptstraße|5a'],
  ['DE', 'Hauptstraße 5|5', 'Hauptstraße|5'],
  ['DE', 'Hauptstraße 5|Zimmer 12', 'Hauptstraße|5|Zimmer 12'],
  ['DE', 'Hauptstraße 5 Hinterhaus', 'Hauptstraße|5|Hinterhaus'],
  ['DE', 'Hauptstraße 5, 3. OG', 'Hauptstraße|5|3. OG'],
  ['DE', 'Hauptstraße 5 Whg. 3', 'Hauptstraße|5|Whg. 3'],
  ['DE', 'Ringweg 4 Aufgang 2', 'Ringweg|4|Aufgang 2'],
  ['DE', 'Am Alten Haus 5', 'Am Alten Haus|5'],
  ['DE', 'Links der Alb 4', 'Links der Alb|4'],
  ['DE', 'Rad GmbH|Lindenweg 7', 'Lindenweg|7|Rad GmbH'],
  ['DE', 'Packstation 123|12345678', 'Packstation|123|12345678'],
  ['DE', '12345678|Packstation 123', 'Packstation|123|12345678'],
  ['DE', 'Postfach 10 20 30', 'Postfach|10 20 30'],
  ['AT', 'Mariahilfer Straße 5/2/14', 'Mariahilfer Straße|5/2/14'],
  ['NL', 'Keizersgracht 123-II', 'Keizersgracht|123-II'],
  ['NL', '2e Hugo de Grootstraat 5 hs', '2e Hugo de Grootstraat|5 hs'],
  ['NL', 'Plein 1945 12', 'Plein 1945|12'],
  ['BE', 'Kerkstraat 12 bus 3', 'Kerkstraat|12|bus 3'],
  ['CH', '12 rue du Rhône', 'rue du Rhône|12'],
  ['IT', 'Via 4 Novembre 10', 'Via 4 Novembre|10'],
  ['ES', 'Calle Mayor, 5, 2º B', 'Calle Mayor|5|2º B'],
  ['FR', '12 bis rue de la Paix', 'rue de la Paix|12 bis'],
  ['FR', '12, rue du 8 Mai 1945', 'rue du 8 Mai 1945|12'],
  ['GB', '221B Baker Street', 'Baker Street|221B'],
  ['GB', 'Flat 2, 10 High Street', 'High Street|10|Flat 2'],
  ['GB', 'Flat 2|10 High Street', 'High Street|10|Flat 2'],
  ['US', '123 N Main St Apt 4', 'N Main St|123|Apt 4'],
  ['US', '350 5th Ave #12', '5th Ave|350|#12'],
  ['US', 'PO Box 12', 'PO Box|12'],
])('in %s, %s is %s', ([country, lines, parts]) => {
  expect(split(country, lines)).toBe(parts);
});

test.for([
  ['DE', 'Hauptstraße'],
  ['DE', 'Hauptstraße|Zimmer 12'],
  ['DE', 'Hauptstraße 12 14'],
  ['DE', 'Hauptstr. 5 WE 12'],
  ['IT', 'Via Roma 12 int. 4'],
  ['PL', 'ul. Długa 5 m. 12'],
  ['DE', 'Straße des 17. Juni'],
  ['DE', 'Q 7'],
  ['DE', '12345'],
  ['NL', 'Plein 1945'],
  ['FR', 'Rue du 8 Mai 1945'],
  ['GB', 'Rose Cottage|Mill Lane'],
  ['US', '5th Avenue'],
])('in %s, no house number is guessed for %s', ([country, lines]) => {
  expect(split(country, lines)).toBeNull();
});
