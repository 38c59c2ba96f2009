image: pin-rewards:1
settings:
  KAFKA_BROKERS: kafka:9092
  TEMPORAL_ADDRESS: temporal:7233
secretSettings:
  DATABASE_URL: { name: rewards-database, key: url }
