# A whole site on one machine. Its settings go in a file .env beside this one: see docs/operations.md.
name: askread

x-askread: &askread
  build: &build
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  environment: &environment
    SITE_URL: ${SITE_URL:?the site's address, such as https://read.example.org}
    SECRET_KEY: ${SECRET_KEY:?the output of openssl rand -hex 32}
    DATABASE_URL: postgres://askread:${POSTGRES_PASSWORD:?the output of openssl rand -hex 32}@postgres/askread
    REDIS_URL: redis://redis
    EMAIL_URL: ${EMAIL_URL:-}
    # The web server publishes no port, so only the proxy reaches it from outside.
    ASKREAD_PROXY: "*"

x-worker: &worker
  <<: *askread
  volumes: [models:/models]
  depends_on:
    web: {condition: service_healthy}

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SITE_URL: ${SITE_URL}
      UPSTREAM: web:8000
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

  web:
    <<: *askread
    # With no queues named, it migrates and serves pages.
    command: start --host 0.0.0.0 --queues
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health/')"]
      interval: 10s
      start_period: 2m
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}

  ingest:
    <<: *worker
    command: worker --queue ingest

  marking:
    <<: *worker
    command: worker --queue marking

  generation:
    <<: *worker
    command: worker --queue generation

  generation-gpu:
    <<: *worker
    profiles: [gpu]
    build:
      <<: *build
      args: {EXTRAS: "[gpu]"}
    command: worker --queue generation
    environment:
      <<: *environment
      # Stop with an error rather than work on the CPU.
      ASKREAD_DEVICE: cuda
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: askread
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, askread]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    # Lost messages are sent again from the database.
    command: [redis-server, --save, ""]

volumes:
  certificates:
  database:
  models:
