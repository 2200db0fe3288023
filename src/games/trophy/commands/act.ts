import { type Choice, type Option, withoutDetail } from '../../../core/command.ts';
import { fold, narrow, pick } from '../../../core/names.ts';
import { carried, flag, integer, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { scan } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { activeCharacter, controls, nameOf } from '../../../table/crew.ts';
import { characterOption, requireActive } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { roundKey, roundOption } from '../../../table/rounds.ts';
import { fightView, moveWords } from '../fight/board.ts';
import { heldKey } from '../fight/controls.ts';
import { announce, inFight } from '../fight/flow.ts';
import { addPick, requireFreeToPick, requireSupply } from '../fight/picks.ts';
import { ACTION_NAMES, actionAndParts, actionCalled, actionImpliedBy, partsOf, suggestTerms } from '../fight/plan.ts';
import { crewIn, moveOf, shipIn } from '../fight/roster.ts';
import { moveOn, spenderIn } from '../fight/round.ts';
import { spendByChoice } from '../fight/spending.ts';
import { readWish, type Said, sheetTerms, targetsOf } from '../fight/wishes.ts';
import { ACTIONS, type Action, isStation } from '../ship-rules.ts';
import { type Character, command, type Fight, type State, type TrophyTurn } from '../state.ts';
import { askWhom, pickHelp } from './help.ts';
import { destroy, takeArmourBack } from './ship.ts';
import { pushLatest } from './steps.ts';

const CHOICES: readonly Choice[] = [
  { value: 'Fire', detail: "shoot at an enemy's Endurance" },
  { value: 'Fly', detail: 'earn Maneuver Dice: bear, evade or flee' },
  { value: 'Repair', detail: 'earn Repair Dice: clamp or tool' },
  { value: 'Engineering', detail: 'earn Engineering Dice: guns, overclock or divert' },
  { value: 'Comms', detail: 'barter, plead or command' },
  { value: 'Help', detail: "a light die for a crewmate's roll" },
  { value: 'Pass', detail: 'do nothing this round' },
  { value: 'spend', detail: 'spend the dice that you hold, or change your plan for them' },
  { value: 'withdraw', detail: 'take back your pick, before the round rolls' },
  { value: 'push', detail: 'add a dark die to your repair or Comms roll, and roll again' },
  { value: 'destroy', detail: 'the ship that you crippled is destroyed' },
  { value: 'take armour back', detail: 'take the Conditions that armour stopped' },
];

function choose(turn: TrophyTurn, fight: Fight, actor: Character, action: Action, said: Said, redraw: boolean): View {
  const { state } = turn;
  requireFreeToPick(fight, actor);
  const wish = readWish(state, fight, actor, action, said);
  if (action !== 'Help')
    return announce(turn, `${actor.name} picks ${moveWords(state, addPick(state, fight, actor, wish))}.`, redraw);
  const others = crewIn(state, fight).filter(({ id }) => id !== actor.id);
  const vs = wish.vs ?? (others.length === 1 ? others[0]?.id : undefined);
  if (vs) return pickHelp(turn, fight, actor, vs, { redraw });
  return askWhom(actor, others, { path: 'fight act', args: { action, as: actor.id, round: roundKey(fight) } }, 'vs');
}

/** Spends dice that are in hand, or before they are rolled changes the plan for them. */
function spend(turn: TrophyTurn, fight: Fight, actor: Character, said: Said): View {
  const { state } = turn;
  const move = moveOf(fight, actor.id);
  const report = new Report();
  const spender = fight.held?.who === actor.id ? spenderIn(turn, fight, report) : undefined;
  if (!move || (!spender && (move.rolled || !isStation(move.action))))
    return refuse(
      `${actor.name} has no ship dice to spend. Fly, Engineering and Repair earn them, for that round only.`,
    );
  const { spend: ways, supply, ...rest } = readWish(state, fight, actor, move.action, said);
  requireSupply(state, fight, supply);
  if (!spender) {
    Object.assign(move, ways && { spend: ways, look: false }, supply && { supply }, rest);
    return announce(turn, `${actor.name} now plans ${moveWords(state, move)}.`);
  }
  Object.assign(move, said.parts.length === 0 && { look: false }, rest);
  report.tell(`${actor.name} spends dice.`);
  spendByChoice(spender, { spend: ways, supply });
  moveOn(turn, report);
  return fightView(turn, report);
}

function withdraw(turn: TrophyTurn, fight: Fight, { id, name }: Character, redraw: boolean): View {
  if (fight.rolling) refuse('This round is being rolled, so its picks stand.');
  if (!moveOf(fight, id)) refuse(`${name} has not picked yet, so there is nothing to withdraw.`);
  fight.picks = fight.picks.filter(({ who }) => who !== id);
  return announce(turn, `${name} takes back their pick.`, redraw);
}

/** The two choices that may outlast the fight. */
function secondThought(turn: TrophyTurn, word: string, vs: string | undefined): View | undefined {
  const { state } = turn;
  if (/^take (the )?armor back$/.test(word))
    return takeArmourBack(turn, scan(state.deflections).at(-1)?.id ?? refuse('No armour has just been used.'));
  if (word !== 'destroy') return undefined;
  const mine = scan(state.verdicts).filter(({ holder }) => controls(turn, state.characters[holder] as Character));
  const verdict =
    vs && mine.length > 0
      ? pick(vs, mine, { noun: 'ship that you crippled', names: ({ ship }) => nameOf(state, ship) })
      : mine.at(-1);
  return destroy(
    turn,
    verdict?.id ?? refuse('You have crippled no ship. To destroy one as you beat it, use action:Fire spend:destroy.'),
  );
}

function typedAction(turn: TrophyTurn): Action | undefined {
  const { state, typed } = turn;
  const picked = state.fight && moveOf(state.fight, activeCharacter(turn)?.id)?.action;
  return actionCalled(withoutDetail(typed.action ?? '')) ?? picked;
}

const planOption = (about: string, withSheet: boolean): Option<TrophyTurn, string | undefined> =>
  optional({
    ...text(about),
    suggest(turn: TrophyTurn, typed: string) {
      const { state } = turn;
      const action = typedAction(turn);
      const actor = withSheet ? activeCharacter(turn) : undefined;
      const named = state.fight && actor ? sheetTerms(state, shipIn(state, state.fight), actor, action) : [];
      return suggestTerms(
        typed,
        action,
        named.filter(({ detail }) => detail === 'weapon' || action === 'Comms'),
      );
    },
  });

export const actCommand = command({
  path: 'fight act',
  about: 'Pick your action for the round, and say how its dice are to be spent',
  details: [
    'spend lists a way for each die, and the last way takes the rest: action:Fly spend:evade, flee.',
    'spend:ask stops the round so that you see your dice first; then use action:spend.',
  ],
  options: {
    action: {
      ...text('What you do'),
      suggest: (_turn: TrophyTurn, typed: string) => narrow(typed, CHOICES, ({ value }) => value),
    },
    vs: optional({
      ...text('The enemy, the crewmate that you help or boost, or the Condition to repair'),
      suggest(turn: TrophyTurn, typed: string) {
        const { state } = turn;
        const action = typedAction(turn);
        if (!state.fight) return [];
        const names =
          action === 'Repair'
            ? shipIn(state, state.fight).conditions
            : targetsOf(state, state.fight, action).map(({ name }) => name);
        return narrow(typed, names, (name) => name).map((value) => ({ value }));
      },
    }),
    with: planOption('A weapon, a skill, supply or bargain', true),
    spend: planOption('Where your ship dice go, or ask to see them first', false),
    dark: optional(integer('Dark dice: 1 to risk damage or Ruin', 0, 1)),
    as: optional(characterOption<State>('Who acts, if not your active character', { controlled: true })),
    round: roundOption,
    redraw: carried(flag('Redraw the pressed board in place')),
    held: carried(optional(text('The dice that a button was made for'))),
  },
  run(turn, { action: typed, vs, with: using, spend: plan, dark, as, round, redraw, held }) {
    const [lead = '', ...more] = actionAndParts(typed);
    const word = fold(lead);
    if (word === 'push') return pushLatest(turn, as ?? requireActive(turn));
    return (
      secondThought(turn, word, vs) ??
      inFight(turn, round, (fight) => {
        const actor = as ?? requireActive(turn);
        const said = { parts: [...more, ...partsOf(using, plan)], vs, dark };
        if (held !== undefined && held !== heldKey(fight))
          refuse('That die has been spent. /fight show has the current board.');
        if (word === 'withdraw') return withdraw(turn, fight, actor, redraw);
        if (word === 'spend') return spend(turn, fight, actor, said);
        const holding = fight.held?.who === actor.id;
        const called = actionCalled(lead);
        const implied = called && !(holding && word === 'guns') ? undefined : actionImpliedBy(lead);
        if (implied) said.parts.unshift(lead);
        if (implied && (holding || held !== undefined)) return spend(turn, fight, actor, said);
        const action =
          implied ?? called ?? pick(lead, ACTIONS, { noun: 'action', names: (known) => ACTION_NAMES[known] });
        const resumes = holding && said.parts.length > 0 && action === moveOf(fight, actor.id)?.action;
        return resumes ? spend(turn, fight, actor, said) : choose(turn, fight, actor, action, said, redraw);
      })
    );
  },
});
