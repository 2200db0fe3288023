import { splitList } from '../../../core/names.ts';
import type { Press, View } from '../../../core/view.ts';
import { findAids } from '../aids.ts';
import { pickerCard } from '../picker.ts';
import { type Character, command, type State } from '../state.ts';
import { pickedOption, rollerOption } from './options.ts';

/** Asks what an ordinary roll is made with. `again` is the command that asked. */
export function prepareView(state: State, roller: Character, picked: string | undefined, again: Press): View {
  const aids = findAids(state, roller, splitList(picked ?? ''));
  const roll = {
    path: 'roll',
    args: { as: roller.id, with: aids.map(({ key }) => key).join() || undefined },
    fills: 'what',
  };
  return {
    private: pickerCard(state, { roller, aids, again: { ...again, fills: 'with' }, roll }),
    replace: aids.length > 0,
  };
}

export const prepareCommand = command({
  path: 'prepare',
  about: 'Choose bonuses, and then the skill to roll',
  unlisted: true,
  options: { as: rollerOption, with: pickedOption },
  run: ({ state }, { as: roller, with: picked }) =>
    prepareView(state, roller, picked, { path: 'prepare', args: { as: roller.id } }),
});
