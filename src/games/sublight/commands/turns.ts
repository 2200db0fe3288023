import type { GameCommand } from '../../../core/command.ts';
import { optional, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { capitalised } from '../../../core/words.ts';
import { crewShip, isCharacter, sheetById } from '../../../table/crew.ts';
import { Report } from '../../../table/report.ts';
import { roundOption as round, roundKey } from '../../../table/rounds.ts';
import { crewIn, enemiesIn, foesOf, shipsFight, takeTurn } from '../fight.ts';
import { only, requireStanding, skillsOf } from '../fighters.ts';
import { canBeTreated, isDown, SKILLS, type Skill } from '../rules.ts';
import { command, type Fight, type Fighter, type State } from '../state.ts';
import { onBoard } from './board.ts';
import { helpView } from './help.ts';
import { fighterOption, opponentOption, rollerOption, skillOption, targetOption, withPlainWords } from './options.ts';
import { rollView } from './roll.ts';

/** Those on the healer's side who are bleeding out, or else those who can be treated. */
function patientsOf(state: State, fight: Fight, healer: Fighter): Readonly<Fighter>[] {
  const side = fight.enemies.includes(healer.id)
    ? fight.enemies.flatMap((id) => state.characters[id] ?? [])
    : crewIn(state, fight);
  const bleeding = side.filter((character) => character.bleeding);
  return bleeding.length > 0 ? bleeding : side.filter((character) => !character.hidden && canBeTreated(character));
}

/** Whom an action is plainly meant for, when nobody is named. If it could be several, the actor is asked. */
function obviousTarget(state: State, fight: Fight, actor: Fighter, action: Skill, target: number): Fighter | undefined {
  if (action === 'Fix' && !actor.npc) {
    const ship = crewShip(state);
    return ship && shipsFight(state, fight) && canBeTreated(ship) ? ship : undefined;
  }
  const among = (candidates: readonly Readonly<Fighter>[], verb: string): Fighter | undefined => {
    if (candidates.length <= 1) return sheetById(state, candidates[0]?.id ?? '');
    const choices = candidates.map(({ id, name }) => ({ label: name, value: id }));
    const args = { action, target, as: actor.id };
    return refuse(`Whom does ${actor.name} ${verb}? Pick one, or name them with vs.`, [
      { path: 'fight act', args, fills: 'vs', placeholder: `${capitalised(verb)}…`, choices },
    ]);
  };
  if (skillsOf(actor)[action] === 0) return undefined;
  if (action === 'Heal') return among(patientsOf(state, fight, actor), 'heal');
  return action === 'Fight' ? among(foesOf(state, fight, actor), 'attack') : undefined;
}

const act = command({
  path: 'fight act',
  about: 'Take your turn: roll a skill, Help or pass. A plain /roll or /help counts too',
  options: {
    action: withPlainWords(word('A skill, Help or Pass', 'action', [...SKILLS, 'Help', 'Pass'])),
    vs: opponentOption,
    with: optional(skillOption('The skill that you Help with')),
    target: targetOption,
    as: rollerOption,
    round,
  },
  run: (turn, { action, vs, with: using, target, as: actor, round }) =>
    onBoard(turn, round, (fight) => {
      if (using && action !== 'Help') refuse('The with option is for Help. Leave it out.');
      requireStanding(actor);
      if (action === 'Help') {
        if (!isCharacter(actor) || (vs && !isCharacter(vs))) refuse('Help is between characters, not ships.');
        return helpView(turn, { helper: actor, receiver: vs, using, skill: undefined, note: undefined });
      }
      if (action !== 'Pass')
        return rollView(turn, {
          roller: actor,
          skill: action,
          target,
          vs: vs ?? obviousTarget(turn.state, fight, actor, action, target),
        });
      const report = new Report();
      report.tell(`${actor.name} passes.`);
      takeTurn(turn, actor, report);
      return report.view(turn);
    }),
});

const enemy = command({
  path: 'fight enemy',
  about: 'GM: an enemy attacks; unless named, the next that has not acted',
  gmOnly: true,
  options: { enemy: optional(fighterOption), vs: opponentOption, target: targetOption, round },
  run: (turn, { enemy, vs, target, round }) =>
    onBoard(turn, round, (fight) => {
      const { state } = turn;
      const armed = enemiesIn(state, fight).filter((foe) => !isDown(foe) && skillsOf(foe).Fight > 0);
      const roller =
        enemy ??
        armed.find(({ id }) => !fight.acted.includes(id)) ??
        armed[0] ??
        refuse('No enemy can attack. Add one with /fight add.');
      const marks = crewIn(state, fight).filter((character) => !isDown(character));
      const mark = vs ?? (isCharacter(roller) ? undefined : crewShip(state)) ?? state.characters[only(marks)?.id ?? ''];
      if (mark) return rollView(turn, { roller, skill: 'Fight', target, vs: mark });
      if (marks.length === 0) refuse('None of the crew is standing. Name a victim with vs, or end the fight.');
      const buttons = marks.map(({ id, name }) => ({
        label: name,
        path: 'fight enemy',
        args: { enemy: roller.id, vs: id, target, round: roundKey(fight) },
      }));
      return { private: { lines: [`Whom does ${roller.name} attack?`], rows: [buttons] } };
    }),
});

export const turnCommands: GameCommand<State>[] = [act, enemy];
