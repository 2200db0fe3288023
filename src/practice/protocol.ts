import type { APIEmbed } from 'discord-api-types/v10';
import type { Choice, Command } from './stand-in/command-line.ts';
import type { Modal, ModalAnswers } from './stand-in/inputs.ts';
import type { Row } from './stand-in/messages.ts';
import type { Named } from './stand-in/world.ts';

/** What the page is told once, as it loads. */
export interface Setup {
  seats: Named[];
  roles: Named[];
  channels: (Named & { isThread: boolean })[];
  /** Each game's sample crew is set up in a channel of its own. */
  games: (Named & { pitch: string; channel: string })[];
  commands: Command[];
  starters: { line: string; about: string }[];
}

/** A message as the page shows it. */
export interface Post {
  id: string;
  sentAt: number;
  cause?: { user: string; summary: string };
  content: string;
  embeds: APIEmbed[];
  rows: Row[];
  files: { name: string; url: string; size: number; description?: string }[];
  isPrivate: boolean;
  isLoading: boolean;
  isPinned: boolean;
  pingsYou: boolean;
}

/** Something that a seat does. `fileOptions` names the option of each file that is uploaded with it. */
export type Act =
  | { kind: 'run' | 'suggest'; line: string; values: Record<string, string>; fileOptions: string[] }
  | { kind: 'use'; message: string; customId: string; values: string[] }
  | { kind: 'submit'; form: string; answers: ModalAnswers }
  | { kind: 'dismiss'; message: string }
  | { kind: 'sample'; game: string };

export interface Outcome {
  /** Why nothing happened. */
  problem?: string;
  choices?: Choice[];
  form?: { id: string; modal: Modal };
}
