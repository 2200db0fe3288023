import { entity, flag, optional } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { joinText, mentionRole, mentionUser, type Text } from '../../core/text.ts';
import type { View } from '../../core/view.ts';
import { requireGm } from '../../table/crew.ts';
import type { TableState } from '../../table/state.ts';
import { perform } from '../perform.ts';
import { campaignOf, storeCommand } from '../visit.ts';

export function gmLine({ gms }: TableState): Text {
  const mentions = [...gms.users.map(mentionUser), ...(gms.role ? [mentionRole(gms.role)] : [])];
  return ['GM: ', mentions.length > 0 ? joinText(mentions, ', ') : 'nobody; a server manager can use /campaign gm'];
}

const changed = (state: TableState, log: string): View => ({
  public: { lines: [log, gmLine(state)] },
  log,
  final: true,
});

export const gmCommand = storeCommand({
  path: 'campaign gm',
  about: 'Add or remove a co-GM or the GM role; a server manager can make themselves GM',
  options: {
    user: optional(entity('user', 'The co-GM')),
    role: optional(entity('role', 'Everyone with this role is a GM')),
    remove: flag('Remove this user or role instead'),
  },
  run: (visit, { user, role, remove }) =>
    perform(visit.services, visit.request, campaignOf(visit), (turn) => {
      const { state, actor } = turn;
      const { gms } = state;
      const forSelf = !role && !remove && (user?.id ?? actor.id) === actor.id;
      if (!actor.isGm && forSelf && visit.request.user.managesServer) {
        gms.users.push(actor.id);
        return changed(state, 'A server manager has made themselves a GM.');
      }
      if (!user && !role) {
        if (remove) refuse('Name the user or role to remove.');
        return { private: { lines: [gmLine(state), 'A GM adds another with the user or role option.'] } };
      }
      requireGm(turn, 'change who is a GM');
      if (role?.id === visit.request.guildId)
        refuse('With everyone a GM, nothing could be secret. Choose a narrower role.');
      if (user && gms.users.includes(user.id) !== remove)
        refuse(`${user.name} is ${remove ? 'not a GM by name' : 'a GM already'}.`);
      if (role && remove && gms.role !== role.id)
        refuse(`${role.name} is not the GM role. /campaign show says which is.`);
      if (user) gms.users = remove ? gms.users.filter((id) => id !== user.id) : [...gms.users, user.id];
      if (role) gms.role = remove ? undefined : role.id;
      if (gms.users.length === 0) refuse('A campaign needs at least one GM by name. Add another first.');
      return changed(state, remove ? 'A GM steps down.' : 'The campaign has a new GM.');
    }),
});
