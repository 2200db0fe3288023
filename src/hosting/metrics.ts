import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Services } from '../campaigns/services.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3];

/** Each tells whether one part of the bot is working. */
export type Checks = Record<'gateway' | 'database', () => Promise<boolean>>;

export function createMetrics({ events }: Services, checks: Checks): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const interactions = new Histogram({
    name: 'bosun_interaction_seconds',
    help: 'Time from receiving an interaction to the end of its reply',
    labelNames: ['outcome'],
    buckets: SECONDS,
    registers,
  });
  events.on('handled', ({ outcome, ms }) => interactions.observe({ outcome }, ms / 1000));

  const actions = new Counter({ name: 'bosun_actions_total', help: 'Actions saved', labelNames: ['game'], registers });
  events.on('saved', ({ info }) => actions.inc({ game: info.game }));

  new Gauge({
    name: 'bosun_up',
    help: 'Whether each part is working',
    labelNames: ['part'],
    registers,
    async collect() {
      for (const [part, check] of Object.entries(checks)) this.set({ part }, Number(await check()));
    },
  });
  return registry;
}
