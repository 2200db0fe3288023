import { type Option, withoutDetail } from '../../../core/command.ts';
import { fold } from '../../../core/names.ts';
import { integer, optional, readInteger, required, suggesting } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { characterOrShipOption, findSheet, shipOption } from '../../../table/options.ts';
import { HIGHEST_LEVEL } from '../crew/stats.ts';
import { actionNamed, takesShip } from '../rolls/actions.ts';
import { weaponFired } from '../ship/catalogue.ts';
import { USUAL_CREW } from '../ship/shipyard.ts';
import type { Body, FireflyTurn, State } from '../state.ts';

const MOST_LEVELS_NEEDED = 20;

/** Undefined when left out, since some rolls are the ship's and need no character. */
export const rollerOption: Option<FireflyTurn, Body | undefined> = optional(
  characterOrShipOption<State>('Who acts, if not your active character', { controlled: true }),
);

export const targetShipOption = optional(characterOrShipOption<State>('The target ship', { offerNpc: 'ship' }));

/** Skills that are rolled against ships as well as people. */
const EITHER_WAY = /gun|pilot|sensor|computer/i;

function isAimedAtShip({ what = '', action }: FireflyTurn['typed']): boolean {
  const named = actionNamed(action ?? withoutDetail(what));
  return named ? takesShip(named) : action !== undefined || weaponFired(what) !== undefined;
}

/** An unknown name is offered as a ship or as a person, or as both, whichever the roll needs. */
export const opponentOption: Option<FireflyTurn, Body | undefined> = {
  ...optional(characterOrShipOption<State>('The opponent, the target ship, or who is treated')),
  read(raw, turn) {
    if (raw === undefined) return undefined;
    if (isAimedAtShip(turn.typed)) return targetShipOption.read(raw, turn);
    const offerNpc = EITHER_WAY.test(turn.typed.what ?? '') ? 'either' : true;
    return findSheet(turn, ['characters', 'ships'], raw, { offerNpc }) as Body;
  },
};

export const ownShip = shipOption<State>({ controlled: true });
export const crewOption = optional(
  integer(`What a GM's ship adds to every roll; ${USUAL_CREW} unless given`, 0, HIGHEST_LEVEL),
);

export const modifierOption = optional(integer('A flat bonus or penalty', -99, 99));
export const speedOption = optional(integer("What a collision's damage is multiplied by; 1 unless given", 1, 99));

export const targetOption: Option<unknown, number | undefined> = optional(
  suggesting(
    required('Success levels needed; 1 unless given', (raw) => {
      const number = fold(raw).replace(/ ?(sl|success(es)?( levels?)?|levels?)$/, '');
      if (/\p{L}/u.test(number)) refuse('The target is the success levels needed. Type a number, such as 2.');
      return readInteger(number, 1, MOST_LEVELS_NEEDED, 'Success levels');
    }),
    () => ['1', '2', '3', '4', '5'],
  ),
);
