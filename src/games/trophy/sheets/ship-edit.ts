import { fold, pick } from '../../../core/names.ts';
import { refuse } from '../../../core/refusal.ts';
import { requireGm } from '../../../table/crew.ts';
import { LEAST_ENDURANCE, MOST_DICE, MOST_ENDURANCE } from '../rules.ts';
import { ATMOSPHERE_SEGMENTS, DEAD } from '../ship-rules.ts';
import { type Enemy, isEnemy, type Ship, type TrophyTurn } from '../state.ts';
import { boxTrack } from '../words.ts';
import { clausesOf, editBoxes, editedNumber } from './stats.ts';

function editEnemy({ foe }: Enemy, text: string): void {
  for (const { key, value } of clausesOf(text, 'endurance|guns')) {
    if (key === 'guns') foe.guns = editedNumber('Guns', value, foe.guns, 0, MOST_DICE);
    else if (key)
      Object.assign(foe, {
        endurance: editedNumber('Endurance', value, foe.endurance, LEAST_ENDURANCE, MOST_ENDURANCE),
        worn: 0,
      });
    else {
      const advice = 'Numbers are set like this: Endurance 10, Guns 1';
      const fate = pick(value, ['crippled', 'destroyed', 'active'] as const, {
        noun: 'state',
        names: (word) => word,
        advice,
      });
      foe.fate = fate === 'active' ? undefined : fate;
    }
  }
}

export function replaceClock(ship: Ship, text: string | undefined): void {
  if (!ship.conditions.includes(DEAD))
    refuse(`${ship.name} is not Dead in the Water, so there is no clock to replace.`);
  Object.assign(ship, { atmosphere: undefined, consequence: text ? { text } : undefined });
}

export function edit(turn: TrophyTurn, ship: Ship, text: string): void {
  requireGm(turn, 'change the numbers on a ship');
  if (isEnemy(ship)) {
    editEnemy(ship, text);
    return;
  }
  const [, consequence] = /^consequence[\s:=]+(.{1,500})$/is.exec(text) ?? [];
  if (consequence) {
    replaceClock(ship, consequence);
    return;
  }
  for (const { key, value } of clausesOf(text, 'armou?r|supply|supplies|atmosphere|atmo')) {
    if (!key)
      refuse(
        'Set a ship like this: Armour 2, Supply 1, Atmosphere 3, or consequence: and some text. Conditions go through /wound and /heal, and weapons through /ship add.',
      );
    if (key === 'armor') editBoxes('Armour', value, ship.armour);
    else if (key.startsWith('suppl')) editBoxes('Supply', value, ship.supply);
    else {
      const before = ship.atmosphere ?? 0;
      replaceClock(ship, undefined);
      if (fold(value) !== 'off') ship.atmosphere = editedNumber('Atmosphere', value, before, 0, ATMOSPHERE_SEGMENTS);
    }
  }
}

export function asText(ship: Ship): string {
  if (isEnemy(ship)) return `Endurance ${ship.foe.endurance}, Guns ${ship.foe.guns}`;
  return `${boxTrack('Armour', ship.armour)}, ${boxTrack('Supply', ship.supply)}`;
}
