import { type GameCommand, type Option, readOption } from '../../../core/command.ts';
import { pick } from '../../../core/names.ts';
import { takeOffer } from '../../../core/offers.ts';
import { integer, optional, readInteger, required, suggesting, text, withDefault } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { View } from '../../../core/view.ts';
import { dotted } from '../../../core/words.ts';
import { aboutSheet, noteLines, undoButton } from '../../../table/cards.ts';
import { isCharacter } from '../../../table/crew.ts';
import { characterOption, characterOrShipOption, findSheet, noteOption, offerOption } from '../../../table/options.ts';
import { abilitiesOf, findAbility, keyOf } from '../abilities.ts';
import { complicate, complicated, ease, malusOn, malusWords } from '../complications.ts';
import { rerollsTrack } from '../luck.ts';
import { WORST_COMPLICATION } from '../rules.ts';
import { type Character, command, MOST, type SailTurn, type State } from '../state.ts';
import { keepDraft, takeDraft } from './options.ts';

export const NO_HULL =
  'A home has no hit points: tell the damage as a story, or take a facility away with /ship remove.';

const anySheet = characterOrShipOption<State>('', { controlled: true });

const who: Option<SailTurn, Character> = {
  ...characterOption<State>('Which character', { controlled: true }),
  read(raw, turn) {
    const sheet = anySheet.read(raw, turn);
    return isCharacter(sheet) ? (sheet as Character) : refuse(NO_HULL);
  },
};

const sufferer = (turn: SailTurn): Character => readOption(who, turn.typed.who, turn);

function complicationsView(turn: SailTurn, character: Character, title: string, on: string, note?: string): View {
  const maluses = malusWords(character);
  return aboutSheet(character, {
    title,
    lines: [
      maluses.length > 0 ? `Complications: ${dotted(...maluses)}` : 'No complications are left.',
      ...(on === 'Luck' ? [rerollsTrack(turn.state, character)] : []),
      ...noteLines(note),
    ],
    rows: [[{ label: 'Sheet', path: 'character show', args: { name: character.id } }, undoButton(turn)]],
  });
}

function woundView(turn: SailTurn, character: Character, on: string, amount: number, note?: string): View {
  complicate(character, on, amount, note);
  return complicationsView(turn, character, `${character.name} takes a complication: ${on} -${amount}`, on, note);
}

/** A complication is written as -2, so people type that as well as 2. */
const severity = required(
  `How many dice it costs: 1 to ${WORST_COMPLICATION}`,
  (raw) => readInteger(raw.replace(/^-/, ''), 1, WORST_COMPLICATION, 'A complication'),
  'integer',
);

const wound = command({
  path: 'wound',
  about: 'Put a complication on a stat or skill, until the next rest',
  options: {
    who,
    amount: withDefault(severity, 1),
    on: optional(
      suggesting(text('The stat or skill'), (turn: SailTurn) => abilitiesOf(sufferer(turn)).map(({ name }) => name)),
    ),
    note: noteOption,
    offer: optional(offerOption),
  },
  run(turn, { who: character, amount, on, offer, ...typed }) {
    const { note = typed.note } = takeDraft(turn, offer);
    if (on !== undefined) return woundView(turn, character, findAbility(character, on, '').name, amount, note);
    const choices = abilitiesOf(character).map((ability) => ({ label: ability.name, value: keyOf(ability) }));
    const args = { who: character.id, amount, offer: keepDraft(turn, { note }) };
    return {
      private: {
        lines: [`Which of ${character.name}'s stats or skills does the complication fall on?`],
        rows: [{ path: 'wound', args, fills: 'on', placeholder: 'Put it on…', choices }],
      },
    };
  },
});

const heal = command({
  path: 'heal',
  about: 'Ease a complication; unless named, the newest',
  options: {
    who,
    amount: withDefault(integer('How many dice come back', 1, MOST.complications * WORST_COMPLICATION), 1),
    on: optional(suggesting(text('The stat or skill'), (turn: SailTurn) => complicated(sufferer(turn)))),
  },
  run(turn, { who: character, amount, on }) {
    const newest =
      character.complications.at(-1) ?? refuse(`${character.name} has no complications, so there is nothing to ease.`);
    const name = pick(on ?? newest.name, complicated(character), {
      noun: `complication of ${character.name}'s`,
      names: (known) => known,
    });
    const eased = Math.min(amount, malusOn(character, name));
    ease(character, name, eased);
    return complicationsView(turn, character, `${character.name}'s complication on ${name} eases by ${eased}`, name);
  },
});

const setback = command({
  path: 'setback',
  about: 'Give a complication to one who lost a Struggle',
  unlisted: true,
  gmOnly: true,
  options: { offer: offerOption },
  run(turn, { offer }) {
    const { holder, name } = takeOffer(
      turn.state.setbacks,
      offer,
      'That setback has been given, or has passed. Use /wound for another.',
    );
    return woundView(turn, findSheet(turn, ['characters'], holder) as Character, name, 1, 'Lost a Struggle');
  },
});

export const harmCommands: GameCommand<State>[] = [wound, heal, setback];
