import { type Option, readOption } from '../../../core/command.ts';
import { fold } from '../../../core/names.ts';
import { integer, oneOf, optional, withDefault, withFallback } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { isCharacter } from '../../../table/crew.ts';
import { characterOrShipOption, requireActive } from '../../../table/options.ts';
import { diceIn, giftsFor, skillsOf, trainedSkills } from '../fighters.ts';
import { MOST_DICE, SKILLS, type Skill, TARGETS, USUAL_TARGET } from '../rules.ts';
import type { Fighter, State, SublightTurn } from '../state.ts';

const PLAIN_WORDS = new Map<string, Skill>([
  ['pilot', 'Drive'],
  ['fly', 'Drive'],
  ['attack', 'Fight'],
  ['shoot', 'Fight'],
  ['stunt', 'Fight'],
  ['stabilise', 'Heal'],
  ['stabilize', 'Heal'],
  ['repair', 'Fix'],
]);

/** Takes a plain word for its skill, but only whole, so that `f` does not suggest Drive. */
export function withPlainWords<Value>(option: Option<SublightTurn, Value>): Option<SublightTurn, Value> {
  return { ...option, read: (raw, turn) => option.read(PLAIN_WORDS.get(fold(raw ?? '')) ?? raw, turn) };
}

const named = characterOrShipOption<State>('Who acts, if not your active character', { controlled: true });

export const rollerOption: Option<SublightTurn, Fighter> = withFallback(
  {
    ...named,
    read(raw, turn) {
      const roller = named.read(raw, turn);
      return isCharacter(roller) || roller.npc
        ? roller
        : refuse(`${roller.name} has no skills of its own. One of the crew rolls.`);
    },
  },
  requireActive,
);

const rollerOf = (turn: SublightTurn): Fighter => readOption(rollerOption, turn.typed.as, turn);

/** Any skill is read, so that one with no dice gets its own refusal; only the roller's own are suggested. */
export function skillOption(about: string): Option<SublightTurn, Skill> {
  return withPlainWords(
    oneOf({
      about,
      noun: 'skill',
      items: () => SKILLS,
      names: (skill) => skill,
      suggested: (turn) => trainedSkills(rollerOf(turn)),
      detail(skill, turn) {
        const roller = rollerOf(turn);
        const lent = diceIn(giftsFor(turn.state, roller, skill));
        return `${skillsOf(roller)[skill]}d6${lent > 0 ? ` + ${lent} from Help` : ''}`;
      },
    }),
  );
}

const targets = oneOf({
  about: 'The face that a die must reach: 2 (super easy) to 6 (super hard); 4 unless given',
  noun: 'target',
  items: () => TARGETS,
  names: ({ number, word }) => [
    String(number),
    word,
    `${number}+`,
    `${number} (${word})`,
    word.replace(' ', '-'),
    word.replace('average', 'medium'),
  ],
  detail: ({ word }) => word,
});

export const targetOption: Option<unknown, number> = withDefault(
  { ...targets, read: (raw) => targets.read(raw, undefined).number },
  USUAL_TARGET,
);

export const modifierOption = optional(integer('Dice to add or remove', -MOST_DICE, MOST_DICE));

export const opponentOption = optional(
  characterOrShipOption<State>('Who is attacked, healed or mended', { offerNpc: true }),
);

export const fighterOption = characterOrShipOption<State>('The character or ship', { offerNpc: true });
