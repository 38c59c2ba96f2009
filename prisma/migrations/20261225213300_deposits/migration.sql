CREATE TYPE "velocity_kind" AS ENUM ('CountSuccessful', 'CountFailed', 'SumSuccessful', 'SumFailed', 'CountAttempts');

CREATE TYPE "velocity_scope" AS ENUM ('overall', 'userId', 'email', 'ip', 'country');

CREATE TYPE "deposit_status" AS ENUM ('PENDING', 'COMPLETED', 'FAILED', 'REJECTED', 'CANCELED');

CREATE TYPE "deposit_error" AS ENUM ('VELOCITY_LIMIT_EXCEEDED', 'CUSTOMER_ATTRIBUTE_MISSING', 'NO_ROUTE_AVAILABLE', 'PAYMENT_FAILED', 'PAYMENT_REJECTED', 'PAYMENT_CANCELED');

CREATE TYPE "deposit_event_type" AS ENUM ('DepositCreated', 'VelocityCheckStarted', 'VelocityRuleEvaluated', 'VelocityPassed', 'VelocityRejected', 'FallbackAfterVelocityRejection', 'AllCandidatesRejectedByVelocity', 'NoRoutingPathRemained', 'ProviderAnswered', 'ProviderContradicted', 'EndedByHand', 'DepositFinished');

CREATE TABLE "master_mid_group" (
    "id" UUID NOT NULL,
    "company_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "fallback" BOOLEAN NOT NULL,

    CONSTRAINT "master_mid_group_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "master_mid" (
    "id" UUID NOT NULL,
    "group_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "priority" INTEGER NOT NULL,
    "enabled" BOOLEAN NOT NULL,
    "sub_mid_group_fallback" BOOLEAN NOT NULL,

    CONSTRAINT "master_mid_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "sub_mid_group_member" (
    "master_mid_id" UUID NOT NULL,
    "sub_mid_id" UUID NOT NULL,
    "priority" INTEGER NOT NULL,

    CONSTRAINT "sub_mid_group_member_pkey" PRIMARY KEY ("master_mid_id","sub_mid_id")
);

CREATE TABLE "sub_mid" (
    "id" UUID NOT NULL,
    "company_id" UUID,
    "name" TEXT NOT NULL,
    "provider" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL,
    "hidden" BOOLEAN NOT NULL,
    "created_by" TEXT NOT NULL,
    "created_by_merchant" BOOLEAN NOT NULL,

    CONSTRAINT "sub_mid_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "velocity_rule" (
    "id" UUID NOT NULL,
    "sub_mid_id" UUID NOT NULL,
    "kind" "velocity_kind" NOT NULL,
    "scope" "velocity_scope" NOT NULL,
    "threshold" BIGINT NOT NULL,
    "window_seconds" INTEGER NOT NULL,
    "enabled" BOOLEAN NOT NULL,

    CONSTRAINT "velocity_rule_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "eur_rate" (
    "currency" CHAR(3) NOT NULL,
    "rate" DECIMAL(12,10) NOT NULL,
    "set_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "eur_rate_pkey" PRIMARY KEY ("currency")
);

CREATE TABLE "deposit" (
    "id" UUID NOT NULL,
    "company_id" UUID NOT NULL,
    "debt_id" UUID,
    "reference" TEXT NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "eur_rate" DECIMAL(12,10) NOT NULL,
    "eur_cents" BIGINT NOT NULL,
    "user_id_key" TEXT,
    "email_key" TEXT,
    "ip_key" TEXT,
    "country_key" TEXT,
    "status" "deposit_status" NOT NULL,
    "error_code" "deposit_error",
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "deposit_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "deposit_attempt" (
    "id" UUID NOT NULL,
    "deposit_id" UUID NOT NULL,
    "sub_mid_id" UUID NOT NULL,
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "last_sent_at" TIMESTAMPTZ(3),
    "ended_at" TIMESTAMPTZ(3),
    "status" "deposit_status" NOT NULL,
    "eur_cents" BIGINT NOT NULL,
    "user_id_key" TEXT,
    "email_key" TEXT,
    "ip_key" TEXT,
    "country_key" TEXT,

    CONSTRAINT "deposit_attempt_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "deposit_event" (
    "id" BIGSERIAL NOT NULL,
    "deposit_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "type" "deposit_event_type" NOT NULL,
    "master_mid_id" UUID,
    "sub_mid_id" UUID,
    "next_master_mid_id" UUID,
    "next_sub_mid_id" UUID,
    "rule_id" UUID,
    "threshold" BIGINT,
    "window_seconds" INTEGER,
    "used" BIGINT,
    "status" "deposit_status",

    CONSTRAINT "deposit_event_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "master_mid_group_company_id_key" ON "master_mid_group"("company_id");

CREATE INDEX "master_mid_group_id_idx" ON "master_mid"("group_id");

CREATE INDEX "sub_mid_company_id_id_idx" ON "sub_mid"("company_id", "id");

CREATE INDEX "velocity_rule_sub_mid_id_id_idx" ON "velocity_rule"("sub_mid_id", "id");

CREATE INDEX "deposit_company_id_id_idx" ON "deposit"("company_id", "id");

CREATE INDEX "deposit_status_id_idx" ON "deposit"("status", "id");

CREATE INDEX "deposit_debt_id_idx" ON "deposit"("debt_id") WHERE (debt_id IS NOT NULL);

CREATE INDEX "deposit_attempt_sub_mid_id_ended_at_idx" ON "deposit_attempt"("sub_mid_id", "ended_at");

CREATE INDEX "deposit_attempt_sub_mid_id_user_id_key_ended_at_idx" ON "deposit_attempt"("sub_mid_id", "user_id_key", "ended_at");

CREATE INDEX "deposit_attempt_sub_mid_id_email_key_ended_at_idx" ON "deposit_attempt"("sub_mid_id", "email_key", "ended_at");

CREATE INDEX "deposit_attempt_sub_mid_id_ip_key_ended_at_idx" ON "deposit_attempt"("sub_mid_id", "ip_key", "ended_at");

CREATE INDEX "deposit_attempt_sub_mid_id_country_key_ended_at_idx" ON "deposit_attempt"("sub_mid_id", "country_key", "ended_at");

CREATE UNIQUE INDEX "deposit_attempt_deposit_id_sub_mid_id_key" ON "deposit_attempt"("deposit_id", "sub_mid_id");

CREATE UNIQUE INDEX "deposit_attempt_one_provider_at_a_time" ON "deposit_attempt"("deposit_id") WHERE (status <> 'FAILED'::deposit_status);

CREATE INDEX "deposit_event_deposit_id_id_idx" ON "deposit_event"("deposit_id", "id");

ALTER TABLE "master_mid" ADD CONSTRAINT "master_mid_group_id_fkey" FOREIGN KEY ("group_id") REFERENCES "master_mid_group"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "sub_mid_group_member" ADD CONSTRAINT "sub_mid_group_member_master_mid_id_fkey" FOREIGN KEY ("master_mid_id") REFERENCES "master_mid"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "sub_mid_group_member" ADD CONSTRAINT "sub_mid_group_member_sub_mid_id_fkey" FOREIGN KEY ("sub_mid_id") REFERENCES "sub_mid"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "velocity_rule" ADD CONSTRAINT "velocity_rule_sub_mid_id_fkey" FOREIGN KEY ("sub_mid_id") REFERENCES "sub_mid"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "deposit_attempt" ADD CONSTRAINT "deposit_attempt_deposit_id_fkey" FOREIGN KEY ("deposit_id") REFERENCES "deposit"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "deposit_attempt" ADD CONSTRAINT "deposit_attempt_sub_mid_id_fkey" FOREIGN KEY ("sub_mid_id") REFERENCES "sub_mid"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "deposit_event" ADD CONSTRAINT "deposit_event_deposit_id_fkey" FOREIGN KEY ("deposit_id") REFERENCES "deposit"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "deposit_event" ADD CONSTRAINT "deposit_event_master_mid_id_fkey" FOREIGN KEY ("master_mid_id") REFERENCES "master_mid"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "deposit_event" ADD CONSTRAINT "deposit_event_sub_mid_id_fkey" FOREIGN KEY ("sub_mid_id") REFERENCES "sub_mid"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "deposit_event" ADD CONSTRAINT "deposit_event_next_master_mid_id_fkey" FOREIGN KEY ("next_master_mid_id") REFERENCES "master_mid"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "deposit_event" ADD CONSTRAINT "deposit_event_next_sub_mid_id_fkey" FOREIGN KEY ("next_sub_mid_id") REFERENCES "sub_mid"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "deposit_event" ADD CONSTRAINT "deposit_event_rule_id_fkey" FOREIGN KEY ("rule_id") REFERENCES "velocity_rule"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "sub_mid"
  ADD CONSTRAINT "sub_mid_aggregator_is_hidden" CHECK ("company_id" IS NOT NULL OR "hidden"),
  ADD CONSTRAINT "sub_mid_is_visible_to_its_creator" CHECK (NOT ("created_by_merchant" AND "hidden"));

ALTER TABLE "velocity_rule"
  ADD CONSTRAINT "velocity_rule_threshold_is_positive" CHECK ("threshold" > 0),
  ADD CONSTRAINT "velocity_rule_window_is_bounded" CHECK ("window_seconds" BETWEEN 1 AND 366 * 86400);

ALTER TABLE "eur_rate" ADD CONSTRAINT "eur_rate_is_positive" CHECK ("rate" > 0 AND "currency" <> 'EUR');

ALTER TABLE "deposit"
  ADD CONSTRAINT "deposit_amounts_are_positive" CHECK ("amount_minor" > 0 AND "eur_rate" > 0 AND "eur_cents" > 0),
  ADD CONSTRAINT "deposit_is_finished_unless_pending" CHECK (("status" = 'PENDING') = ("finished_at" IS NULL)),
  ADD CONSTRAINT "deposit_failure_has_a_code" CHECK (("status" IN ('PENDING', 'COMPLETED')) = ("error_code" IS NULL));

ALTER TABLE "deposit_attempt"
  ADD CONSTRAINT "deposit_attempt_amount_is_positive" CHECK ("eur_cents" > 0),
  ADD CONSTRAINT "deposit_attempt_is_ended_unless_pending" CHECK (("status" = 'PENDING') = ("ended_at" IS NULL));
