import type { GameCommand } from '../../../core/command.ts';
import { findOffer, makeOffer } from '../../../core/offers.ts';
import { carried, newName, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert } from '../../../core/sheets.ts';
import { bold } from '../../../core/text.ts';
import type { Button, View } from '../../../core/view.ts';
import { diceCount, track } from '../../../core/words.ts';
import { aboutSheet, sheetCard } from '../../../table/cards.ts';
import { checkIdentity, createCharacterOptions, type Identity, newCharacter } from '../../../table/creation.ts';
import { offerOption } from '../../../table/options.ts';
import { everySkillAt, MOST_DICE, SKILLS, type Skills, STARTING_DICE, STARTING_WOUNDS, totalDice } from '../rules.ts';
import { characterRules, readNewStats, STATS_EXAMPLE } from '../sheets.ts';
import { command, type State, type SublightTurn } from '../state.ts';

const QUICK_NPC_DICE = 2;

const USES: Readonly<Record<keyof Skills, string>> = {
  Talk: 'people',
  Drive: 'vehicles',
  Fight: 'weapons and stunts',
  Heal: 'living things',
  Fix: 'machines',
};

function create(turn: SublightTurn, identity: Identity, skills: Skills, wounds: number = STARTING_WOUNDS): View {
  const base = newCharacter(turn, identity);
  const total = totalDice(skills);
  if (!base.npc && total !== STARTING_DICE) {
    refuse(
      `That is ${diceCount(total)}, and a character has exactly ${STARTING_DICE}. Share them out again, as in: ${STATS_EXAMPLE}`,
    );
  }
  if (!base.npc && wounds !== STARTING_WOUNDS)
    refuse(`A player's character starts with ${STARTING_WOUNDS} Wounds. Leave them out.`);
  const sheet = { ...base, skills, wounds, maxWounds: wounds, treated: false, bleeding: false, stuff: [], orders: [] };
  const character = insert(turn.state.characters, sheet);
  const log = `${character.name} ${character.npc ? 'enters the story' : 'joins the crew'}: ${characterRules.asText(character)}`;
  return aboutSheet(character, sheetCard(characterRules, turn.state, character), log);
}

function builderView({ id, identity, skills }: State['builds'][string]): View {
  const placed = totalDice(skills);
  const full = !identity.npc && placed === STARTING_DICE;
  const step = (label: string, name: string): Button => ({ label, path: 'build', args: { offer: id, step: name } });
  return {
    private: {
      title: `Making ${identity.name}`,
      lines: [
        identity.npc
          ? `Press a skill to give it a die. ${diceCount(placed)} so far.`
          : `Press a skill to give it a die. ${track('Dice', placed, STARTING_DICE)}`,
        ...SKILLS.map((skill) => [bold(`${skill} ${skills[skill]}d6`), ` · ${USES[skill]}`]),
      ],
      rows: [
        SKILLS.map((skill) => ({ ...step(`+ ${skill}`, skill), disabled: full })),
        [{ ...step('Done', 'done'), tone: 'success', disabled: !full && !identity.npc }, step('Start over', 'reset')],
      ],
    },
  };
}

const createCommand = command({
  path: 'character create',
  about: 'Make a character by sharing six dice among Talk, Drive, Fight, Heal and Fix',
  details: [`Type stats such as ${STATS_EXAMPLE}, or 2/1/3/0/0. An NPC takes any dice, and wounds 5 or the like.`],
  options: createCharacterOptions,
  run(turn, { stats, ...typed }) {
    const identity = checkIdentity(turn, typed);
    if (stats === undefined) {
      return builderView(
        makeOffer(turn.state.builds, { id: turn.newId(), holder: turn.actor.id, identity, skills: everySkillAt(0) }),
      );
    }
    const { skills, wounds } = readNewStats(stats);
    return create(turn, identity, skills, wounds);
  },
});

const build = command({
  path: 'build',
  about: 'One step of the guided builder',
  unlisted: true,
  options: { offer: offerOption, step: carried(word('The step', 'step', [...SKILLS, 'reset', 'done'])) },
  run(turn, { offer, step }) {
    const draft = findOffer(
      turn.state.builds,
      offer,
      'That character is finished, or you have begun another. /character create starts afresh.',
    );
    if (draft.holder !== turn.actor.id) refuse('That builder belongs to someone else. Use /character create.');
    if (step === 'done') {
      delete turn.state.builds[offer];
      const view = create(turn, draft.identity, { ...draft.skills });
      return { private: { lines: [`${draft.identity.name} is ready.`] }, ...view, replace: true };
    }
    const room = draft.identity.npc
      ? MOST_DICE - (step === 'reset' ? 0 : draft.skills[step])
      : STARTING_DICE - totalDice(draft.skills);
    if (step === 'reset') draft.skills = everySkillAt(0);
    else if (room > 0) draft.skills[step]++;
    return { ...builderView(draft), replace: true };
  },
});

const npc = command({
  path: 'npc',
  about: 'Make an ordinary NPC in one press',
  unlisted: true,
  options: { name: newName('The name') },
  run: (turn, { name }) => create(turn, { name, npc: true, hidden: false }, everySkillAt(QUICK_NPC_DICE)),
});

export const characterCommands: GameCommand<State>[] = [createCommand, build, npc];
