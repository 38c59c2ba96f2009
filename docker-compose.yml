# The service with PostgreSQL, Kafka, Temporal (on PostgreSQL) and Temporal's Web UI. See docs/contributor/local-stack.md.
# It is for one machine: the password is public, and so every port is published on loopback only.
name: pin-rewards

x-rewards: &rewards
  build: .
  environment:
    DATABASE_URL: postgresql://rewards:rewards@postgres:5432/rewards
    KAFKA_BROKERS: kafka:29092
    TEMPORAL_ADDRESS: temporal:7233
    TEMPORAL_UI_URL: http://127.0.0.1:8233
    REWARDS_TIME_ZONE: Europe/Moscow
    REWARDS_CONSOLE_URL: http://127.0.0.1:8080
    REWARDS_SMTP_URL: smtp://127.0.0.1:1025
    REWARDS_MAIL_FROM: PIN Rewards <rewards@example.com>

x-probe: &probe
  interval: 3s
  timeout: 10s
  retries: 40

services:
  rewards:
    <<: *rewards
    init: true
    restart: unless-stopped
    stop_grace_period: 45s
    ports: ['127.0.0.1:8080:8080', '127.0.0.1:8025:8025']
    depends_on:
      migrate: { condition: service_completed_successfully }
    healthcheck:
      <<: *probe
      test: [CMD, node, -e, "fetch('http://127.0.0.1:8080/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]

  # It shares the service's network, because only to loopback does mail travel without TLS.
  mailpit:
    image: axllent/mailpit:v1.30.1
    restart: unless-stopped
    network_mode: service:rewards
    command: [--smtp, '127.0.0.1:1025', --disable-version-check, --smtp-disable-rdns, --block-remote-css-and-fonts]
    depends_on:
      rewards: { condition: service_started, restart: true }

  migrate:
    <<: *rewards
    command: [migrate]
    restart: on-failure:5
    depends_on:
      postgres: { condition: service_healthy }
      kafka: { condition: service_healthy }
      temporal-namespace: { condition: service_completed_successfully }

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: rewards
      POSTGRES_PASSWORD: rewards
    ports: ['127.0.0.1:5432:5432']
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      <<: *probe
      # Over TCP, because the server that sets up a new volume already answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rewards]

  kafka:
    image: apache/kafka:4.2.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: CONTAINERS
      KAFKA_LISTENERS: HOST://:9092,CONTAINERS://:29092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,CONTAINERS://kafka:29092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,CONTAINERS:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_NUM_PARTITIONS: 3
      KAFKA_LOG_RETENTION_HOURS: 2160
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
    ports: ['127.0.0.1:9092:9092']
    volumes: ['kafka:/var/lib/kafka/data']
    healthcheck:
      <<: *probe
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, 'kafka:29092', --list]

  temporal-schema:
    image: temporalio/admin-tools:1.31.0
    environment:
      SQL_PASSWORD: rewards
    entrypoint: [sh, -ec]
    command:
      - |
        set_up() {
          tool="temporal-sql-tool --plugin postgres12 --ep postgres -p 5432 -u rewards --db $$1"
          $$tool create
          $$tool setup-schema -v 0.0
          $$tool update-schema -d "/etc/temporal/schema/postgresql/v12/$$2/versioned"
        }
        set_up temporal temporal
        set_up temporal_visibility visibility
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:1.31.0
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: 5432
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: rewards
      POSTGRES_PWD: rewards
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/dynamic.yaml
    configs:
      - { source: temporal-dynamic, target: /etc/temporal/dynamic.yaml }
    ports: ['127.0.0.1:7233:7233']
    depends_on:
      temporal-schema: { condition: service_completed_successfully }
    healthcheck:
      <<: *probe
      test: [CMD, nc, -z, 127.0.0.1, '7233']

  temporal-namespace:
    image: temporalio/admin-tools:1.31.0
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    entrypoint: [sh, -ec]
    command:
      - temporal operator namespace describe -n default || temporal operator namespace create -n default --retention 2160h
    restart: on-failure:10
    depends_on:
      temporal: { condition: service_healthy }

  temporal-ui:
    image: temporalio/ui:2.49.1
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    ports: ['127.0.0.1:8233:8080']
    depends_on:
      temporal: { condition: service_healthy }

configs:
  temporal-dynamic:
    content: |
      system.enableEagerWorkflowStart: [{ value: true }]
      # Search attributes can be used as soon as `rewards migrate` has added them.
      system.forceSearchAttributesCacheRefreshOnRead: [{ value: true }]
      # Each listed workflow then costs a read, so this is the limit of Temporal's own development server.
      frontend.persistenceMaxQPS: [{ value: 10000 }]

volumes:
  postgres:
  kafka:
