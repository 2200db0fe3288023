import type { Topic } from './game.ts';

export const privacyTopic: Topic = {
  name: 'Privacy',
  lines: [
    "Bosun stores each campaign's sheets and log: what was typed into its commands, the dice, and the Discord id and display name of whoever acted. It also stores the ids of the server, the linked channels and the GM role.",
    "It cannot read the channel's messages. It stores nothing in DMs, or where there is no campaign.",
    "A campaign's GMs see its secrets, and can export all of it. Whoever hosts this Bosun can read its database.",
    '/player forget removes your id and writing from this server. /campaign delete removes a campaign. If Bosun is removed from the server, everything is deleted after 30 days.',
    "The host's backups hold deleted data until they age out: with Bosun's own, after seven daily copies.",
    "The full page is docs/privacy.md, which comes with Bosun's source. Its host can give you a link to it.",
  ],
};
