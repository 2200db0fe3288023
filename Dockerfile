# The full image has the compiler that better-sqlite3 needs when it has no prebuilt binary.
FROM node:24-bookworm AS build
ENV CHECKPOINT_DISABLE=1
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY prisma prisma
COPY scripts scripts
COPY src src
# Pruning alone would keep the Prisma CLI and TypeScript, which are optional peers of the Prisma client.
RUN npm ci && npm pkg delete devDependencies && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production DATABASE_URL=file:/data/bosun.db HTTP_PORT=8080
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data && ln -s /app/dist/main.js /usr/local/bin/bosun
USER node
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HTTP_PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
# No shell in between, so SIGTERM reaches Bosun, which finishes the actions in flight.
ENTRYPOINT ["node", "dist/main.js"]
