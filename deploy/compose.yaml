# docs/deploying.md says what to put in the `.env` file beside this one.
x-settings: &settings
  TWL_SECRET_KEY: ${TWL_SECRET_KEY:?set it in deploy/.env}
  TWL_SITE_URL: ${TWL_SITE_URL:?set it in deploy/.env}
  DATABASE_URL: postgres://twl_app:${TWL_APP_PASSWORD:?set it in deploy/.env}@postgres:5432/twl
  REDIS_URL: redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis:6379/0
  EMAIL_URL: ${EMAIL_URL:-}
  TWL_EMAIL_FROM: ${TWL_EMAIL_FROM:-}
  TWL_ALLOWED_HOSTS: ${TWL_ALLOWED_HOSTS:-}
  TWL_PROXIES: ${TWL_PROXIES:-}
  TWL_METRICS_TOKEN: ${TWL_METRICS_TOKEN:-}
  TWL_LOG_FORMAT: ${TWL_LOG_FORMAT:-}
  TWL_SWEEP_SECONDS: ${TWL_SWEEP_SECONDS:-}
  TWL_LEASE_SECONDS: ${TWL_LEASE_SECONDS:-}
  TWL_WRITER_URL: ${TWL_WRITER_URL:-}
  TWL_WRITER_MODEL: ${TWL_WRITER_MODEL:-}
  TWL_WRITER_KEY: ${TWL_WRITER_KEY:-}
  TWL_WRITER_TIMEOUT: ${TWL_WRITER_TIMEOUT:-}

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-league: &league
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment: *settings
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-probe: &probe
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 60s

x-in-contact-with-redis: &in-contact-with-redis
  <<: *probe
  test: [CMD-SHELL, "find /tmp/alive -mmin -2 | grep -q ."]

services:
  # The only one that is given the owner's password.
  migrate:
    <<: *league
    command: [migrate]
    restart: "no"
    environment:
      <<: *settings
      DATABASE_URL: postgres://twl_owner:${TWL_OWNER_PASSWORD:?set it in deploy/.env}@postgres:5432/twl
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *league
    command: [serve, --host, 0.0.0.0, --port, "8000", --processes, "${WEB_PROCESSES:-2}"]
    # For the proxy that ends TLS. Nobody else may reach it, as the site believes the proxy's headers.
    ports: ["127.0.0.1:${WEB_PORT:-8000}:8000"]
    healthcheck:
      <<: *probe
      test:
        - CMD
        - python
        - -c
        - from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:8000/ready/')

  worker:
    <<: *league
    command: [worker, --alive-file, /tmp/alive, --concurrency, "${WORKER_PROCESSES:-2}"]
    stop_grace_period: 60s
    healthcheck: *in-contact-with-redis

  beat:
    <<: *league
    command: [beat, --alive-file, /tmp/alive]
    healthcheck: *in-contact-with-redis

  postgres:
    <<: *service
    image: postgres:15.18-bookworm
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
      POSTGRES_INITDB_ARGS: --data-checksums
      TWL_OWNER_PASSWORD: ${TWL_OWNER_PASSWORD}
      TWL_APP_PASSWORD: ${TWL_APP_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./roles.sql:/docker-entrypoint-initdb.d/roles.sql:ro
    shm_size: 256m
    healthcheck:
      <<: *probe
      # Over TCP: while roles.sql runs, a temporary server already answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]

  # It holds only prompts and counts of requests, so it keeps nothing.
  redis:
    <<: *service
    image: redis:7.4.9-bookworm
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      <<: *probe
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]

volumes:
  postgres:
