import type { Topic } from './game.ts';
import { notationTopic } from './notation/topic.ts';
import { playByPostTopic } from './players/topic.ts';
import { privacyTopic } from './privacy.ts';

/** The manual's pages that belong to no one game or command. */
export const tableTopics: readonly Topic[] = [
  notationTopic,
  playByPostTopic,
  {
    name: 'Who may do what',
    lines: [
      'Whoever starts a campaign is its GM, and can add co-GMs or a GM role with /campaign gm.',
      "Players act for their own characters and the crew's ship. A GM acts for anyone, and the log says so.",
      'You can undo your own actions that rolled no dice. Undoing dice is up to the GM.',
      'A hidden NPC or ship shows its name to all, and its numbers to the GMs alone.',
    ],
  },
  privacyTopic,
];
