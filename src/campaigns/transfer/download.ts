import { z } from 'zod';
import type { Option } from '../../core/command.ts';
import { required } from '../../core/options.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { megabytes } from '../upload.ts';
import type { Visit } from '../visit.ts';
import { FILE_LIMITS, parsedIfWhole } from './format.ts';

const DISCORD_CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const PATIENCE_MS = 120_000;

const attachmentSchema = z.object({ size: z.number(), url: z.url() });

export function isFromDiscord(url: URL, apiUrl: string | undefined): boolean {
  return DISCORD_CDN.includes(url.origin) || (apiUrl !== undefined && url.origin === new URL(apiUrl).origin);
}

function requireWithinLimit(size: number): void {
  if (size <= FILE_LIMITS.upload) return;
  refuse(`That file is over the limit of ${megabytes(FILE_LIMITS.upload)}. Gzip it, and import the .gz file.`);
}

/** Gives the address of an uploaded file, once it is known to be Discord's. */
export function fileOption(about: string): Option<Visit, URL> {
  const read = (raw: string, { services }: Visit): URL => {
    const attachment = attachmentSchema.safeParse(parsedIfWhole(raw)).data;
    if (!attachment || !isFromDiscord(new URL(attachment.url), services.settings.apiUrl)) {
      refuse('Bosun reads only files that are uploaded to Discord. Attach the file to the command.');
    }
    requireWithinLimit(attachment.size);
    return new URL(attachment.url);
  };
  return required(about, read, 'file');
}

/** Follows no redirect, and does not trust the size that was announced. */
export async function download(url: URL): Promise<Buffer> {
  try {
    const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) {
      await response.body?.cancel();
      refuse(`Discord would not hand over that file (status ${response.status}). Upload it again.`);
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      requireWithinLimit(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('That file could not be downloaded from Discord. Try again.');
  }
}
