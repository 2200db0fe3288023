import { type GameCommand, readOption } from '../../../core/command.ts';
import { pick } from '../../../core/names.ts';
import { newName, oneOf, optional, suggesting, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { bold } from '../../../core/text.ts';
import type { Button } from '../../../core/view.ts';
import { dotted } from '../../../core/words.ts';
import { rollOn } from '../../../dice/dice.ts';
import { aboutSheet, diceLine, undoButton } from '../../../table/cards.ts';
import { requireGm } from '../../../table/crew.ts';
import { actingOption } from '../../../table/options.ts';
import { refuseUntrained, trainedSkills } from '../fighters.ts';
import { MOST_STUFF, SKILLS } from '../rules.ts';
import { type Character, command, type State, type SublightTurn } from '../state.ts';
import { STUFF } from '../stuff.ts';

const owner = actingOption<State>('Which character, if not your active one');

const nextSteps = (turn: SublightTurn, { id }: Character): Button[] => [
  { label: 'Sheet', path: 'character show', args: { name: id } },
  undoButton(turn),
];

const stuff = command({
  path: 'character stuff',
  about: 'Roll your Stuff, once, on the table of a skill that you have dice in',
  details: ['A GM can give more Stuff from any table, rolled or chosen with what.'],
  options: {
    category: oneOf({
      about: 'The table to roll on',
      noun: 'table of Stuff',
      items: () => SKILLS,
      names: (skill) => [skill, STUFF[skill].category],
      suggested: (turn: SublightTurn) =>
        turn.actor.isGm ? SKILLS : trainedSkills(readOption(owner, turn.typed.name, turn)),
      detail: (skill) => STUFF[skill].category,
    }),
    name: owner,
    what: optional(newName('GM: give this, with no roll')),
  },
  run(turn, { category: skill, name: character, what }) {
    const { category, table } = STUFF[skill];
    if (what !== undefined) requireGm(turn, 'choose Stuff');
    const firstRoll = what === undefined && !character.rolledStuff;
    if (!firstRoll && !turn.actor.isGm) refuse(`${character.name} has already rolled Stuff. A GM can give more.`);
    if (character.stuff.length >= MOST_STUFF)
      refuse(`${character.name} can have ${MOST_STUFF} pieces of Stuff at most. Use /item for the rest.`);
    if (firstRoll && !character.npc && character.skills[skill] === 0) refuseUntrained(character, skill);
    const { face, entry } = what === undefined ? rollOn(turn.dice, table) : { face: undefined, entry: what };
    character.stuff.push({ skill, name: entry });
    if (firstRoll) character.rolledStuff = true;
    return aboutSheet(character, {
      title: dotted(character.name, `Stuff: ${category}`),
      lines: [
        ...(face ? [diceLine([bold(face)])] : []),
        bold(entry),
        ...(skill === 'Drive' && !character.npc ? ["It goes on the crew's ship."] : []),
      ],
      rows: [nextSteps(turn, character)],
    });
  },
});

const discard = command({
  path: 'character discard',
  about: 'Give up a piece of Stuff; a GM can take it from anyone',
  details: ['It earns no new roll.'],
  options: {
    what: suggesting(text('The Stuff'), (turn: SublightTurn) =>
      readOption(owner, turn.typed.name, turn).stuff.map(({ name }) => name),
    ),
    name: owner,
  },
  run(turn, { what, name: character }) {
    const names = character.stuff.map(({ name }) => name);
    if (names.length === 0) refuse(`${character.name} has no Stuff. For things in a pack, use /item remove.`);
    const lost = pick(what, [...new Set(names)], { noun: `Stuff of ${character.name}'s`, names: (name) => name });
    character.stuff.splice(names.lastIndexOf(lost), 1);
    return aboutSheet(character, {
      lines: [`${character.name} loses a piece of Stuff: ${lost}.`],
      rows: [nextSteps(turn, character)],
    });
  },
});

export const stuffCommands: GameCommand<State>[] = [stuff, discard];
