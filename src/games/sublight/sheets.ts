import { pick } from '../../core/names.ts';
import { inRange } from '../../core/options.ts';
import type { ShipCard } from '../../core/picture.ts';
import { refuse } from '../../core/refusal.ts';
import { readStats } from '../../core/stats.ts';
import { bold } from '../../core/text.ts';
import type { Button, Card } from '../../core/view.ts';
import { diceCount, dotted } from '../../core/words.ts';
import { crewOf, crewShip, isCharacter, nameOf, requireGm } from '../../table/crew.ts';
import type { SheetRules } from '../../table/game.ts';
import { giftsFor, plight, stationsOf, trainedSkills, woundsTrack } from './fighters.ts';
import { everySkillAt, isDown, MOST_DICE, MOST_WOUNDS, SKILLS, type Skills, STATIONS } from './rules.ts';
import type { Character, Fighter, Ship, State, SublightTurn } from './state.ts';
import { STUFF } from './stuff.ts';

export const STATS_EXAMPLE = 'talk 2, drive 1, fight 3';

function readNumbers<Name extends string>(
  text: string,
  names: readonly Name[],
  example: string,
): Map<Name, { value: number; signed: boolean }> {
  const numbers = new Map<Name, { value: number; signed: boolean }>();
  for (const stat of readStats(text, names[0] === SKILLS[0] ? SKILLS : [], example)) {
    const name = pick(stat.name, names, { noun: 'stat', names: (known) => known });
    if (numbers.has(name)) refuse(`${name} is in that twice. Give it once.`);
    numbers.set(name, stat);
  }
  return numbers;
}

/** A new character's skills, and the Wounds that a GM may give an NPC. */
export function readNewStats(text: string): { skills: Skills; wounds: number | undefined } {
  const numbers = readNumbers(text, [...SKILLS, 'Wounds'], STATS_EXAMPLE);
  const skills = everySkillAt(0);
  for (const skill of SKILLS) skills[skill] = inRange(skill, numbers.get(skill)?.value ?? 0, 0, MOST_DICE);
  const wounds = numbers.get('Wounds')?.value;
  return { skills, wounds: wounds === undefined ? undefined : inRange('Wounds', wounds, 1, MOST_WOUNDS) };
}

/** The crew's own ship has no dice to set. */
function ratingsOf(fighter: Fighter): [name: string, dice: number][] {
  if (isCharacter(fighter)) return SKILLS.map((skill) => [skill, fighter.skills[skill]]);
  return fighter.npc ? [['Crew', fighter.crew]] : [];
}

function edit(turn: SublightTurn, fighter: Fighter, text: string): void {
  if (!/\p{N}/u.test(text))
    refuse('Start with what to change, as in name: Ash, about: a tall pilot, or for a GM wounds 2.');
  requireGm(turn, 'change the numbers on a sheet');
  const dice = ratingsOf(fighter).map(([name]) => name);
  const numbers = readNumbers(text, [...dice, 'Wounds', 'Max Wounds'], asText(fighter));
  const edited = (name: string, now: number, least: number, most: number): number => {
    const typed = numbers.get(name);
    return typed ? inRange(name, typed.value + (typed.signed ? now : 0), least, most) : now;
  };
  if (isCharacter(fighter))
    for (const skill of SKILLS) fighter.skills[skill] = edited(skill, fighter.skills[skill], 0, MOST_DICE);
  else fighter.crew = edited('Crew', fighter.crew, 0, MOST_DICE);

  const wasDown = isDown(fighter);
  const unhurt = fighter.wounds === fighter.maxWounds;
  fighter.maxWounds = edited('Max Wounds', fighter.maxWounds, 1, MOST_WOUNDS);
  fighter.wounds = edited(
    'Wounds',
    unhurt ? fighter.maxWounds : Math.min(fighter.wounds, fighter.maxWounds),
    0,
    MOST_WOUNDS,
  );
  fighter.maxWounds = Math.max(fighter.maxWounds, fighter.wounds);
  if (isCharacter(fighter) && wasDown !== isDown(fighter)) fighter.bleeding = isDown(fighter);
}

function asText(fighter: Fighter): string {
  const dice = ratingsOf(fighter).map((rating) => rating.join(' '));
  return [...dice, `Wounds ${fighter.wounds}`, `Max Wounds ${fighter.maxWounds}`].join(', ');
}

const giftWords = (state: State, fighter: Fighter): string[] =>
  giftsFor(state, fighter).map(
    ({ from, skill, dice }) => `${diceCount(dice)} from ${nameOf(state, from)} for ${skill}`,
  );

const status = (state: State, fighter: Fighter): string[] => [
  dotted(woundsTrack(fighter), plight(fighter)),
  ...giftWords(state, fighter),
];

const rollButton = (label: string, what: string, as: string, vs?: string): Button => ({
  label,
  path: 'roll',
  args: { what, as, vs },
});

/** Takes an NPC from its sheet into a fight. */
function fightButtons({ fight }: State, { id, npc }: Fighter): Button[] {
  if (!npc || fight?.enemies.includes(id)) return [];
  const args = { enemy: id };
  return [
    fight
      ? { label: 'GM: add to the fight', path: 'fight add', args }
      : { label: 'Start a fight', path: 'fight start', args },
  ];
}

function characterCard(state: State, character: Character): Card {
  const { id, name, npc, hidden, skills, stuff } = character;
  const trained = trainedSkills(character);
  const choosing = !npc && !character.rolledStuff;
  return {
    title: dotted(name, npc && 'NPC', hidden && 'hidden'),
    lines: [
      dotted(...SKILLS.map((skill) => `${skill} ${skills[skill]}d6`)),
      ...status(state, character),
      ...(choosing ? [[bold('Next:'), ' pick one table to roll your Stuff on.']] : []),
    ],
    sections: [{ heading: 'Stuff', lines: stuff.map((thing) => `${thing.name} (${STUFF[thing.skill].category})`) }],
    rows: [
      trained.map((skill) => ({ ...rollButton(`${skill} ${skills[skill]}d6`, skill, id), tone: 'primary' })),
      choosing
        ? trained.map((skill) => ({
            label: `Stuff: ${STUFF[skill].category}`,
            path: 'character stuff',
            args: { category: skill, name: id },
          }))
        : fightButtons(state, character),
    ],
  };
}

/** The crew's first ship also carries the Ship Upgrades that its crew rolled as Stuff. */
function upgradesOf(state: State, ship: Ship): string[] {
  const owners = crewShip(state)?.id === ship.id ? crewOf(state) : [];
  const rolled = owners.flatMap(({ name, stuff }) =>
    stuff.filter(({ skill }) => skill === 'Drive').map((thing) => `${thing.name} (from ${name})`),
  );
  return [...rolled, ...ship.upgrades.map(({ name }) => name)];
}

function shipCard(state: State, ship: Ship): Card {
  const { id, name, npc, hidden } = ship;
  const hands = npc ? {} : stationsOf(state, ship);
  const upgrades = upgradesOf(state, ship);
  const stations = (npc ? [] : SKILLS).map((skill) => {
    const hand = hands[skill];
    return {
      post: `${STATIONS[skill]} (${skill})`,
      crew: hand ? dotted(hand.name, !hand.hidden && `${hand.skills[skill]}d6`) : null,
    };
  });
  const picture: ShipCard = {
    kind: 'ship',
    name,
    subtitle: dotted(npc ? `Crew ${ship.crew}d6` : "The crew's ship", plight(ship)),
    gauges: [{ label: 'Wounds', current: ship.wounds, most: ship.maxWounds }],
    stations,
    damage: isDown(ship) ? [{ label: 'Disabled', section: 'stern' }] : [],
    weapons: [],
    fittings: upgrades,
    clocks: [],
  };
  const rolls = SKILLS.flatMap((skill) => {
    const roller = npc ? ship : hands[skill];
    return roller ? [rollButton(npc ? skill : STATIONS[skill], skill, roller.id)] : [];
  });
  const posts = SKILLS.map((skill) => ({ label: STATIONS[skill], value: skill, detail: skill }));
  const fittings = STUFF.Drive.table.map((upgrade) => ({ label: upgrade, value: upgrade }));
  return {
    title: dotted(name, npc && "the GM's ship", hidden && 'hidden'),
    lines: [...status(state, ship), ...(npc ? [`Crew ${ship.crew}d6`] : [])],
    sections: [
      { heading: 'Stations', lines: stations.map(({ post, crew }) => `${post}: ${crew ?? 'empty'}`) },
      { heading: 'Upgrades', lines: upgrades },
    ],
    rows: [
      rolls,
      [
        { label: 'Take a hit', path: 'ship damage', args: { ship: id } },
        { label: 'Repair', path: 'ship repair', args: { ship: id }, disabled: ship.wounds === ship.maxWounds },
        ...fightButtons(state, ship),
      ],
      npc
        ? []
        : { path: 'ship station', args: { ship: id }, fills: 'what', placeholder: 'Take a station', choices: posts },
      { path: 'ship add', args: { ship: id }, fills: 'what', placeholder: 'Fit an upgrade', choices: fittings },
    ],
    picture,
  };
}

export const characterRules: SheetRules<State, Character> = { status, card: characterCard, edit, asText };
export const shipRules: SheetRules<State, Ship> = { status, card: shipCard, edit, asText };
