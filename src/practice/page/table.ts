import type { Act, Outcome, Setup } from '../protocol.ts';

export const setup: Setup = await (await fetch('/setup')).json();

/** The seat and channel are kept in the address, so a reload keeps them and each tab has its own. */
export function place(): { seat: string; channel: string } {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const idOf = (key: string, items: Setup['seats']): string =>
    (items.find(({ name }) => name === wanted.get(key)) ?? items[0])?.id ?? '';
  return { seat: idOf('seat', setup.seats), channel: idOf('channel', setup.channels) };
}

export function nameOf(id: string): string {
  return [...setup.seats, ...setup.roles, ...setup.channels].find((item) => item.id === id)?.name ?? 'unknown';
}

export function addressOf(change: { seat?: string; channel?: string }): string {
  const { seat, channel } = { ...place(), ...change };
  return `#${new URLSearchParams({ seat: nameOf(seat), channel: nameOf(channel) })}`;
}

export async function act(what: Act, files: readonly File[] = []): Promise<Outcome> {
  const body = new FormData();
  body.set('payload_json', JSON.stringify(what));
  for (const file of files) body.append('files', file);
  try {
    return await (await fetch(`/act?${new URLSearchParams(place())}`, { method: 'POST', body })).json();
  } catch {
    return { problem: 'The practice table has stopped. Start Bosun again.' };
  }
}

export const element = <Kind extends HTMLElement>(selector: string): Kind => document.querySelector(selector) as Kind;
