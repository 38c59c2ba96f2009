# Debian, not Alpine: Temporal's native module needs glibc. Prisma's schema engine needs OpenSSL.
FROM node:22-bookworm-slim AS base
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates openssl && rm -rf /var/lib/apt/lists/*
WORKDIR /app

FROM base AS build
COPY . .
# `npm ci` also builds, and fetches the schema engine, so that `rewards migrate` downloads nothing later.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM base
COPY --from=build /app/package.json /app/prisma.config.js ./
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
COPY --from=build /app/node_modules node_modules
RUN chmod +x dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/rewards
# By number, because Kubernetes cannot tell that a name is not root.
USER 1000:1000
ENV NODE_ENV=production REWARDS_HOST=0.0.0.0 REWARDS_PORT=8080 REWARDS_URL=http://127.0.0.1:8080
EXPOSE 8080
ENTRYPOINT ["rewards"]
CMD ["serve"]
