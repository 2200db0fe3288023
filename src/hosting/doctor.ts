import { Catalog } from '../campaigns/catalog.ts';
import { storeCommands } from '../campaigns/commands/index.ts';
import { Fatal } from '../core/fatal.ts';
import { type Inspection, inspect } from '../discord/inspect.ts';
import { GAMES } from '../games/index.ts';
import type { Settings } from '../settings.ts';
import { readAddress } from '../store/address.ts';
import { openStore } from '../store/open.ts';

interface Finding {
  subject: string;
  sound: boolean;
  /** For a fault, how to mend it. */
  text: string;
}

const sound = (subject: string, text: string): Finding => ({ subject, sound: true, text });
const fault = (subject: string, text: string): Finding => ({ subject, sound: false, text });

function applicationFindings({ endpointUrl, needsCodeGrant, installsToServers, invite }: Inspection): Finding[] {
  const faults = [
    endpointUrl &&
      'An Interactions Endpoint URL is set, so commands go there and never reach Bosun. Clear it on the General Information page of the developer portal.',
    needsCodeGrant &&
      'Requires OAuth2 Code Grant is on, so the invite link will fail. Turn it off on the Bot page of the developer portal.',
    !installsToServers &&
      'Guild Install is off, so no server can add Bosun. Turn it on, on the Installation page of the developer portal.',
  ].flatMap((text) => (text ? [fault('Application', text)] : []));
  return faults.length > 0 ? faults : [sound('Application', `Its settings suit Bosun. Invite it with ${invite}`)];
}

async function discordFindings(settings: Settings): Promise<Finding[]> {
  const WHERE = 'the Bot page of the developer portal';
  if (!settings.token)
    return [fault('Token', `DISCORD_TOKEN is not set. Copy the token from ${WHERE} into a .env file.`)];
  let found: Inspection | undefined;
  try {
    found = await inspect(settings.token, settings, new Catalog(GAMES, storeCommands));
  } catch {
    return [
      fault('Token', 'Discord did not answer, so the token is unchecked. Check the network and DISCORD_API_URL.'),
    ];
  }
  if (!found)
    return [fault('Token', `Discord rejects DISCORD_TOKEN. Press Reset Token on ${WHERE} and set the new one.`)];
  return [
    sound('Token', `It belongs to ${found.name}.`),
    ...applicationFindings(found),
    found.commandsAreCurrent
      ? sound('Commands', 'The registered commands match this version.')
      : fault('Commands', 'The registered commands are missing or out of date. Start the bot, which registers them.'),
  ];
}

async function databaseFinding(databaseUrl: string): Promise<Finding> {
  try {
    const store = await openStore(databaseUrl);
    await store.ping().finally(() => store.close());
    return sound('Database', `${readAddress(databaseUrl).label} opens and is up to date.`);
  } catch (error) {
    const cause = error instanceof Fatal ? error.message : 'It opens but does not answer.';
    return fault('Database', `${cause} Check DATABASE_URL, and that this user may write there.`);
  }
}

export async function doctor(settings: Settings): Promise<void> {
  const findings = [...(await discordFindings(settings)), await databaseFinding(settings.databaseUrl)];
  for (const { subject, sound, text } of findings) console.log(`${sound ? 'ok ' : 'FIX'} ${subject}: ${text}`);
  if (findings.some(({ sound }) => !sound)) process.exitCode = 1;
}
