
CREATE TYPE "rebuild_status" AS ENUM ('Running', 'Succeeded', 'Failed');

CREATE TYPE "finding_outcome" AS ENUM ('Found', 'Repaired', 'Failed');

CREATE TABLE "company_replica" (
    "id" UUID NOT NULL,
    "type" TEXT,
    "status" TEXT NOT NULL,
    "name" TEXT,
    "slug" TEXT,
    "logo_file_id" UUID,
    "legal_name" TEXT,
    "inn" TEXT,
    "kpp" TEXT,
    "ogrn" TEXT,
    "legal_address" TEXT,
    "sync_source" TEXT,
    "version" BIGINT NOT NULL,
    "snapshot_version" BIGINT,
    "awaited_version" BIGINT,

    CONSTRAINT "company_replica_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "company_inbox" (
    "id" BIGSERIAL NOT NULL,
    "key" TEXT NOT NULL,
    "company_id" UUID NOT NULL,
    "partition" INTEGER NOT NULL,
    "offset" BIGINT NOT NULL,
    "applied" BOOLEAN NOT NULL,
    "version" BIGINT,
    "handled_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "company_inbox_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "payout_company_snapshot" (
    "payout_order_item_id" UUID NOT NULL,
    "line_id" UUID NOT NULL,
    "deal_id" UUID NOT NULL,
    "snapshot_version" INTEGER NOT NULL,
    "captured_at" TIMESTAMPTZ(3) NOT NULL,
    "source_service" TEXT NOT NULL,
    "source_entity_id" UUID NOT NULL,
    "company_version" BIGINT,
    "name" TEXT,
    "type" TEXT,
    "status" TEXT,
    "freshness" TEXT NOT NULL,
    "fresh_as_of" TIMESTAMPTZ(3),
    "objection" TEXT,
    "override_reason" TEXT,
    "decided_by" TEXT NOT NULL,

    CONSTRAINT "payout_company_snapshot_pkey" PRIMARY KEY ("payout_order_item_id")
);

CREATE TABLE "lineage_watermark" (
    "lineage_id" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "position" BIGINT,
    "end" BIGINT,
    "complete_as_of" TIMESTAMPTZ(3),

    CONSTRAINT "lineage_watermark_pkey" PRIMARY KEY ("lineage_id","partition")
);

CREATE TABLE "lineage_rebuild" (
    "lineage_id" TEXT NOT NULL,
    "status" "rebuild_status" NOT NULL,
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "lineage_rebuild_pkey" PRIMARY KEY ("lineage_id")
);

CREATE TABLE "reconciliation_run" (
    "id" SERIAL NOT NULL,
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3) NOT NULL,
    "started_by" TEXT NOT NULL,

    CONSTRAINT "reconciliation_run_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "reconciliation_result" (
    "id" SERIAL NOT NULL,
    "run_id" INTEGER NOT NULL,
    "check_name" TEXT NOT NULL,
    "found" INTEGER NOT NULL,
    "repaired" INTEGER NOT NULL,
    "failed" INTEGER NOT NULL,
    "error_code" TEXT,

    CONSTRAINT "reconciliation_result_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "reconciliation_finding" (
    "id" SERIAL NOT NULL,
    "run_id" INTEGER NOT NULL,
    "check_name" TEXT NOT NULL,
    "entity_type" TEXT NOT NULL,
    "entity_id" TEXT NOT NULL,
    "problem" TEXT NOT NULL,
    "outcome" "finding_outcome" NOT NULL,
    "error_code" TEXT,

    CONSTRAINT "reconciliation_finding_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "company_inbox_key_key" ON "company_inbox"("key");

CREATE INDEX "company_inbox_company_id_id_idx" ON "company_inbox"("company_id", "id");

CREATE INDEX "payout_company_snapshot_deal_id_idx" ON "payout_company_snapshot"("deal_id");

CREATE UNIQUE INDEX "reconciliation_result_run_id_check_name_key" ON "reconciliation_result"("run_id", "check_name");

ALTER TABLE "reconciliation_result" ADD CONSTRAINT "reconciliation_result_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "reconciliation_run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "reconciliation_finding" ADD CONSTRAINT "reconciliation_finding_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "reconciliation_run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "company_replica"
    ADD CONSTRAINT "company_replica_version_check" CHECK (version >= 1 AND snapshot_version <= version),
    ADD CONSTRAINT "company_replica_snapshot_check" CHECK (
        num_nulls(snapshot_version, type, name, slug, sync_source) = 0
        OR (num_nonnulls(snapshot_version, type, name, slug, sync_source) = 0 AND status = 'Suspended')),
    ADD CONSTRAINT "company_replica_limits_check" CHECK (
        length(name) <= 256 AND slug ~ '^[a-z0-9][a-z0-9-]{1,62}[a-z0-9]$'
        AND length(legal_name) <= 512 AND length(legal_address) <= 512
        AND inn ~ '^[0-9]{10}([0-9]{2})?$' AND kpp ~ '^[0-9]{9}$' AND ogrn ~ '^[0-9]{13}([0-9]{2})?$');

ALTER TABLE "payout_company_snapshot"
    ADD CONSTRAINT "payout_company_snapshot_freshness_check" CHECK (freshness IN ('Fresh', 'Stale', 'Unknown')),
    ADD CONSTRAINT "payout_company_snapshot_cleared_check" CHECK (
        (objection IS NULL) = (override_reason IS NULL)
        AND (override_reason IS NOT NULL OR (freshness = 'Fresh' AND status IS NOT DISTINCT FROM 'Active')));

CREATE TRIGGER payout_company_snapshot_is_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON "payout_company_snapshot"
    EXECUTE FUNCTION refuse('A snapshot never changes');
