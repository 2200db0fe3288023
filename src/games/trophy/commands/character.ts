import type { GameCommand } from '../../../core/command.ts';
import { findOffer, makeOffer } from '../../../core/offers.ts';
import { carried, newName, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert } from '../../../core/sheets.ts';
import { bold } from '../../../core/text.ts';
import type { Form, View } from '../../../core/view.ts';
import { aboutSheet, sheetCard } from '../../../table/cards.ts';
import { checkIdentity, createCharacterOptions, type Identity, newCharacter } from '../../../table/creation.ts';
import { offerOption } from '../../../table/options.ts';
import { isLost, MOST_OF_EACH, STARTING_RUIN, TECH_SKILLS } from '../rules.ts';
import { characterRules } from '../sheets/character.ts';
import { applyStats, requireTechSkill, STATS_EXAMPLE } from '../sheets/stats.ts';
import { ACTIONS, TECH_FOR, USUAL_ENDURANCE } from '../ship-rules.ts';
import { type Character, command, type State, type TrophyTurn, techLimit } from '../state.ts';

function create(turn: TrophyTurn, identity: Identity, stats: string): View {
  const blank = { tech: [], skills: [], ruin: STARTING_RUIN, conditions: [], armour: { most: 0, marked: 0 } };
  const character: Character = { ...newCharacter(turn, identity), ...blank };
  applyStats(character, stats);
  if (character.npc) character.endurance ??= USUAL_ENDURANCE;
  else {
    requireTechSkill(character);
    if (isLost(character)) refuse('A character with Ruin 6 is lost already. Leave Ruin out to start at 1.');
    if (character.endurance) refuse('Only an NPC has Endurance. Leave it out.');
    if (character.tech.length > 1 && techLimit.of(turn.state) === 'one' && !turn.actor.isGm)
      refuse('In this campaign a character starts with one Tech Skill. Pick one; the GM can add more.');
  }
  insert(turn.state.characters, character);
  const log = `${character.name} ${character.npc ? 'enters the story' : 'joins the crew'}: ${characterRules.asText(character)}`;
  return aboutSheet(character, sheetCard(characterRules, turn.state, character), log);
}

const createCommand = command({
  path: 'character create',
  about: 'Make a crew member: a Job, a Tech Skill and any other skills',
  details: [`Type stats such as ${STATS_EXAMPLE}. An NPC also takes endurance 9 or the like.`],
  options: createCharacterOptions,
  run(turn, { stats, ...typed }) {
    const identity = checkIdentity(turn, typed);
    if (stats !== undefined || identity.npc) return create(turn, identity, stats ?? '');
    const offer = makeOffer(turn.state.builds, { id: turn.newId(), holder: turn.actor.id, identity }).id;
    const gains = ACTIONS.flatMap((action) =>
      TECH_FOR[action] ? [[bold(TECH_FOR[action]), ` · +1 die to ${action}`]] : [],
    );
    return {
      private: {
        title: `Making ${identity.name}`,
        lines: ['Press a Tech Skill to finish now, or add a Job and other skills too.', ...gains],
        rows: [
          TECH_SKILLS.map((tech) => ({ label: tech, path: 'build', args: { offer, tech }, tone: 'primary' })),
          [{ label: 'Job, skills and armour…', path: 'build', args: { offer } }],
        ],
      },
    };
  },
});

const ARMOUR_CHOICES = Array.from({ length: MOST_OF_EACH + 1 }, (_, pieces) => ({
  label: `${pieces}`,
  value: `${pieces}`,
}));

const builderForm = (offer: string, name: string): Form => ({
  title: `Making ${name}`,
  path: 'build',
  args: { offer },
  fields: [
    {
      name: 'tech',
      label: 'Tech Skill',
      required: true,
      choices: TECH_SKILLS.map((value) => ({ label: value, value })),
    },
    { name: 'job', label: 'Job', hint: 'smuggler' },
    { name: 'skills', label: 'Other skills', hint: 'haggling, forgery' },
    { name: 'armour', label: 'Pieces of armour', choices: ARMOUR_CHOICES },
  ],
});

const field = carried(optional(text('A field of the form')));

const build = command({
  path: 'build',
  about: 'Finish the guided builder',
  unlisted: true,
  options: { offer: offerOption, tech: field, job: field, skills: field, armour: field },
  run(turn, { offer, tech, job, skills, armour }) {
    const gone = 'That character is finished, or you have begun another. /character create starts afresh.';
    const { holder, identity } = findOffer(turn.state.builds, offer, gone);
    if (holder !== turn.actor.id) refuse('That builder belongs to someone else. Use /character create.');
    if (!tech) return { form: builderForm(offer, identity.name) };
    const stats = [tech, job && `job: ${job}`, skills, armour && `armour ${armour}`].filter(Boolean).join(', ');
    const view = create(turn, identity, stats);
    const ready = { lines: [`${identity.name} is ready.`] };
    delete turn.state.builds[offer];
    return { private: ready, ...view, replace: true };
  },
});

const npc = command({
  path: 'npc',
  about: 'Make an ordinary NPC in one press',
  unlisted: true,
  options: { name: newName('The name') },
  run: (turn, { name }) => create(turn, { name, npc: true, hidden: false }, ''),
});

export const characterCommands: GameCommand<State>[] = [createCommand, build, npc];
