import { code } from '../../core/text.ts';
import type { Topic } from '../game.ts';

export const playByPostTopic: Topic = {
  name: 'Play by post',
  lines: [
    "Buttons keep working for as long as the story needs them, and a thread uses its channel's campaign.",
    [code('/say'), ' posts in character. Without text it opens a form for a long post.'],
    [code('/ask'), ' lets a GM call for a roll. Each player presses once, and the results gather on that message.'],
    [code('/party'), ' shows whose move it is. With ', code('pin:True'), ' a GM pins a copy that stays current.'],
    [code('/player orders'), ' says what your character does, so that a round need not wait for a reaction.'],
    [code('/player away'), ' has play skip you, or follow your orders, until you are back. A GM can set it for you.'],
    [code('/campaign settings setting:reminders value:24h'), ' posts one reminder when play has waited that long.'],
    [code('/player reminders set:on'), ' lets that reminder ping you. Otherwise it only names your character.'],
    [code('/clock'), ', ', code('/note'), ' and ', code('/item'), ' keep track of the rest.'],
  ],
};
