import { bold, joinText, struck, type Text } from '../../core/text.ts';
import { dotted, signed, track } from '../../core/words.ts';
import { diceLine } from '../../table/cards.ts';
import { type Boxes, facesOf, type Hand, highest, isLost, MOST_RUIN, type Pool, unmarked } from './rules.ts';
import type { Character } from './state.ts';

/** Where some of a pool's dice came from, or went. */
export interface Source {
  dice: number;
  from: string;
}

export const diceFrom = (sources: readonly Source[]): number => sources.reduce((sum, { dice }) => sum + dice, 0);

export const SOURCES = 'Dice: ';

export function sourceWords(sources: readonly Source[], pool: Pool): string {
  const given = sources.filter(({ dice }) => dice !== 0).map(({ dice, from }) => `${from} ${signed(dice)}`);
  const words = dotted(...given, pool.keepLower && 'none left, so the lower of two');
  return words && SOURCES + words;
}

export function poolWords({ light, dark, help, keepLower }: Pool): string {
  if (keepLower) return 'the lower of two dice';
  const kinds = Object.entries({ light, dark, Help: help }).filter(([, dice]) => dice > 0);
  return kinds.map(([kind, dice]) => `${dice} ${kind}`).join(' + ');
}

/** Light and dark dice are told apart by name. The faces that count, by default the highest, are bold. */
export function handLine(
  hand: Hand,
  counts: (face: number) => boolean = (face) => face === highest(facesOf(hand)),
): Text {
  const groups = Object.entries({ light: hand.light, dark: hand.dark, help: hand.help })
    .filter(([, faces]) => faces.length > 0)
    .map(([kind, faces]): Text => [kind, faces.map((face) => [' ', counts(face) ? bold(face) : String(face)])]);
  return diceLine([joinText(groups, ' · '), ...(hand.dropped ? [struck(hand.dropped)] : [])]);
}

export const lightHand = (light: number[]): Hand => ({ light, dark: [], help: [] });

/** Marks the dice that make up the two highest. */
export function amongTwoHighest(faces: readonly number[]): (face: number) => boolean {
  const counted = faces.toSorted((a, b) => b - a).slice(0, 2);
  return (face) => counted.includes(face) && counted.splice(counted.indexOf(face), 1).length > 0;
}

export const boxTrack = (label: string, boxes: Boxes): string => track(label, unmarked(boxes), boxes.most);

export const ruinTrack = (character: Readonly<Character>): string =>
  dotted(track('Ruin', character.ruin, MOST_RUIN), isLost(character) && 'lost');
