import type { Chart, Gauge, Picture, ShipCard } from '../core/picture.ts';
import { percent, shortened, track } from '../core/words.ts';

/** Discord's limit for an attachment's description. */
const LONGEST_ALT = 1024;

const sentence = (heading: string, entries: readonly string[]): string[] =>
  entries.length > 0 ? [`${heading}: ${entries.join(', ')}.`] : [];

const gaugeWords = ({ label, current, most }: Gauge): string => track(label, current, most);

function chartWords({ title, axis, bars }: Chart): string[] {
  const entries = bars.map(
    ({ label, chance, marked }) => `${label} is ${percent(chance, 1)}${marked ? ' (succeeds)' : ''}`,
  );
  return [`Bar chart of ${title}.`, ...sentence(`Chances by ${axis}`, entries)];
}

function shipWords(ship: ShipCard): string[] {
  const damage = ship.damage.map(({ label, place }) => (place ? `${label} (${place})` : label));
  const stations = ship.stations.map(({ post, crew }) => `${post} ${crew ?? 'empty'}`);
  return [
    `Ship card of ${[ship.name, ship.subtitle].filter(Boolean).join(', ')}.`,
    ...sentence('State', ship.gauges.map(gaugeWords)),
    ...sentence('Damage', damage),
    ...sentence(ship.headings?.stations ?? 'Stations', stations),
    ...sentence('Weapons', ship.weapons),
    ...sentence(ship.headings?.fittings ?? 'Fittings', ship.fittings),
    ...sentence('Clocks', ship.clocks.map(gaugeWords)),
  ];
}

export function altText(picture: Picture): string {
  return shortened((picture.kind === 'chart' ? chartWords(picture) : shipWords(picture)).join(' '), LONGEST_ALT);
}
