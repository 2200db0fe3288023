import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Services } from '../campaigns/services.ts';
import { orFatal } from '../store/address.ts';
import { type Checks, createMetrics } from './metrics.ts';

interface Page {
  status: number;
  type: string;
  body: string;
}

/** Serves /healthz and /metrics. Returns the way to stop. */
export async function startMonitor(services: Services, isConnected: () => boolean): Promise<() => void> {
  const { settings, store, log } = services;
  const checks: Checks = {
    gateway: async () => isConnected(),
    database: () =>
      store.ping().then(
        () => true,
        () => false,
      ),
  };
  const metrics = createMetrics(services, checks);

  async function page(path: string | undefined): Promise<Page> {
    if (path === '/metrics') return { status: 200, type: metrics.contentType, body: await metrics.metrics() };
    if (path !== '/healthz') return { status: 404, type: 'text/plain', body: 'Try /healthz or /metrics.\n' };
    const [gateway, database] = await Promise.all([checks.gateway(), checks.database()]);
    const body = `${JSON.stringify({ gateway, database })}\n`;
    return { status: gateway && database ? 200 : 503, type: 'application/json', body };
  }

  const server = createServer((request, response) => {
    page(request.url?.split('?')[0]).then(
      ({ status, type, body }) => response.writeHead(status, { 'content-type': type }).end(body),
      (error: unknown) => {
        log.error({ err: error }, 'the metrics could not be read');
        response.writeHead(500).end();
      },
    );
  });
  await orFatal('listen on HTTP_HOST and HTTP_PORT', () =>
    once(server.listen(settings.httpPort, settings.httpHost), 'listening'),
  );
  log.info({ host: settings.httpHost, port: (server.address() as AddressInfo).port }, 'serving /healthz and /metrics');
  return () => server.close().closeAllConnections();
}
