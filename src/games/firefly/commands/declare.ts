import type { GameCommand } from '../../../core/command.ts';
import { optional } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { Button, View } from '../../../core/view.ts';
import { list } from '../../../core/words.ts';
import { noteLines } from '../../../table/cards.ts';
import { activeCharacter, requireGm } from '../../../table/crew.ts';
import { characterOrShipOption, noteOption, requireActive } from '../../../table/options.ts';
import { BOARD, roundKey, roundOption } from '../../../table/rounds.ts';
import { Account } from '../account.ts';
import { boardRows, boardView, declaration, waitingLine } from '../fight/board.ts';
import { declare, type Intent, needsTarget, rulesOf } from '../fight/plans.ts';
import { activeShips, awaited, foesOf, vesselOf } from '../fight/roster.ts';
import { moveOn } from '../fight/round.ts';
import { readyWeapons } from '../ship/numbers.ts';
import { type Body, command, type Fight, type FireflyTurn, isPerson, type Ship, type State } from '../state.ts';
import { requireKitUsed, requireSkilled } from './attempts.ts';
import { inFight } from './fight.ts';
import { readKit, withOption } from './kit.ts';
import { actionOption, type Move, type Moves } from './moves.ts';
import { modifierOption, opponentOption, rollerOption, speedOption } from './options.ts';

/** Records the declaration, and plays the round out if it was the last. */
export function declareView(turn: FireflyTurn, fight: Fight, body: Body, intents: readonly Intent[]): View {
  const { state } = turn;
  declare(state, fight, body, intents);
  const line = declaration(state, fight, body);
  const account = new Account();
  if (moveOn(turn, account)) return boardView(turn, fight, account);
  const lines = [line, ...noteLines(intents[0]?.note), waitingLine(state, fight)];
  return {
    public: { title: `Fight · round ${fight.round}`, lines, rows: boardRows(state, fight), board: 'fight' },
    log: line,
  };
}

interface Orders {
  action: Moves;
  vs: Body | undefined;
  with: string | undefined;
  modifier: number | undefined;
  speed: number | undefined;
  note?: string | undefined;
}

function intentsFrom(turn: FireflyTurn, body: Body, orders: Orders): Intent[] {
  const kit = readKit(turn, body, orders.with, orders.modifier);
  const { weapons, mending, drama, dramaDamage, extras } = kit;
  weapons.push(...orders.action.weapons);
  const asked = orders.action.moves;
  const moves: Move[] = weapons.length > 0 && asked.join() === 'Evade' ? ['Evade', 'Fire'] : asked;
  requireKitUsed(kit, moves);
  if (orders.speed) requireGm(turn, 'set the speed of a collision');
  const takesTarget = (action: Move): boolean => needsTarget({ action }) || action === 'Scan' || action === 'Treat';
  if (orders.vs && !moves.some(takesTarget)) refuse(`${list(moves)} has no target. Leave out vs.`);
  const intents = moves.flatMap((action): Intent[] => {
    const intent = { action, vs: takesTarget(action) ? orders.vs?.id : undefined, speed: orders.speed };
    if (action === 'Fire' && weapons.length > 0) return weapons.map((weapon) => ({ ...intent, weapon }));
    return [{ ...intent, mending: action === 'Repair' ? mending : undefined }];
  });
  // A Drama Point, a modifier or a note goes with the first action, and one for damage with the shot.
  const shot = intents.find(({ action }) => action === 'Fire') ?? intents[0];
  return intents.map((intent, index) => ({
    ...intent,
    ...(index === 0 && { drama, extras, note: orders.note }),
    ...(intent === shot && { dramaDamage }),
  }));
}

/** With several foes and none named, asks which by button, or if a button could not hold the rest, by refusal. */
function askTarget(turn: FireflyTurn, fight: Fight, body: Body, intents: readonly Intent[]): View | undefined {
  const ship = vesselOf(turn.state, body);
  const unaimed = intents.some((intent) => needsTarget(intent) && !intent.vs);
  const foes = ship && unaimed ? foesOf(turn.state, fight, ship) : [];
  if (foes.length < 2) return undefined;
  const weapon = intents.find((intent) => intent.weapon)?.weapon;
  const detailed = intents.some(
    ({ note, extras, speed, mending, drama, dramaDamage }) =>
      note || extras?.length || speed || mending || drama || dramaDamage,
  );
  const names = foes.map(({ name }) => name);
  if (detailed || intents.length > (weapon ? 1 : 2)) refuse(`Say which ship with vs: ${list(names, 'or')}.`);
  const args = {
    action: intents.map(({ action }) => action).join(),
    with: weapon?.replace('Plasma ', ''),
    as: body.id,
    round: roundKey(fight),
  };
  const buttons = foes.map(({ id, name }): Button => ({ label: name, path: 'fight act', args: { ...args, vs: id } }));
  return { private: { lines: [`Which ship is the target of ${body.name}?`], rows: [buttons] } };
}

function act(turn: FireflyTurn, fight: Fight, body: Body, orders: Orders): View {
  const intents = intentsFrom(turn, requireSkilled(body), orders);
  if (isPerson(body) && body.condition !== 'awake') refuse(`${body.name} is ${body.condition}, and cannot act.`);
  if (intents.filter((intent) => rulesOf(intent).helm).length > 1) refuse('A ship can evade, ram or flee. Choose one.');
  return askTarget(turn, fight, body, intents) ?? declareView(turn, fight, body, intents);
}

const shared = {
  vs: opponentOption,
  with: withOption,
  modifier: modifierOption,
  speed: speedOption,
  round: roundOption,
};
const enemyOption = optional(characterOrShipOption<State>("The GM's ship", { offerNpc: 'ship' }));

function nextEnemy(state: State, fight: Fight): Ship {
  const enemies = activeShips(state, fight).filter(({ npc }) => npc);
  const waiting = awaited(state, fight);
  return (
    enemies.find(({ id }) => waiting.some((body) => body.id === id)) ??
    enemies[0] ??
    refuse('No enemy is left. Bring one in with /fight add.')
  );
}

function declarer(turn: FireflyTurn): Body {
  if (turn.actor.isGm && !activeCharacter(turn))
    refuse(
      'That declares for one of the crew; name them with /fight act and as. For an enemy, press a button with its name, or use /fight enemy.',
    );
  return requireActive(turn);
}

export const declareCommands: GameCommand<State>[] = [
  command({
    path: 'fight act',
    about: 'Declare your action; the round plays out when everyone has',
    details: ['Declaring again changes your action. The pilot may add one shot, at -2.'],
    options: { action: actionOption, ...shared, as: rollerOption, note: noteOption },
    run: (turn, { as, round, ...orders }) =>
      inFight(turn, round, (fight) => act(turn, fight, as ?? declarer(turn), orders)),
  }),
  command({
    path: 'fight enemy',
    about: 'GM: declare for an enemy ship; unless told otherwise, the next one fires',
    details: ['List several actions or weapons with commas, as in action:shields, fire with:Laser, Blaster.'],
    gmOnly: true,
    options: { enemy: enemyOption, action: optional(actionOption), ...shared },
    run: (turn, { enemy, action, round, ...orders }) =>
      inFight(turn, round, (fight) => {
        const body = enemy ?? nextEnemy(turn.state, fight);
        const usual: Move = !isPerson(body) && readyWeapons(body).length === 0 ? 'Evade' : 'Fire';
        return act(turn, fight, body, { ...orders, action: action ?? { moves: [usual], weapons: [] } });
      }),
  }),
  command({
    path: 'fight moves',
    about: "GM: all of an enemy's moves",
    gmOnly: true,
    unlisted: true,
    options: { enemy: enemyOption, round: roundOption },
    run: (turn, { enemy, round }) =>
      inFight(turn, round, (fight) => {
        const body = enemy ?? nextEnemy(turn.state, fight);
        const args = { enemy: body.id, round: roundKey(fight) };
        const button = (label: string, action: string, weapon?: string): Button => ({
          label,
          path: 'fight enemy',
          args: { ...args, action, with: weapon },
        });
        const weapons = isPerson(body) ? [] : [...new Set(readyWeapons(body))];
        const moves = ['Aim', 'Shields', 'Tractor', 'Release', 'Ram', 'Repair', 'Scan', 'Pass'];
        const surrender = { label: 'Surrender', path: 'fight remove', args: { enemy: body.id } };
        const rows = [
          weapons.map((weapon) => button(weapon, 'Fire', weapon)),
          [...moves.map((move) => button(move, move)), surrender, BOARD],
        ];
        return { private: { lines: [`What does ${body.name} do?`], rows } };
      }),
  }),
];
