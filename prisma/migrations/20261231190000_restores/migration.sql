CREATE TYPE "restore_stage" AS ENUM ('Noticed', 'Prepared', 'Resumed', 'Finished');

CREATE TABLE "restore" (
    "id" UUID NOT NULL,
    "stage" "restore_stage" NOT NULL,
    "cause" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "noticed_at" TIMESTAMPTZ(3) NOT NULL,
    "prepared_at" TIMESTAMPTZ(3),
    "resumed_at" TIMESTAMPTZ(3),
    "finished_at" TIMESTAMPTZ(3),
    "finished_by" TEXT,
    "is_open" BOOLEAN,

    CONSTRAINT "restore_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "restore_stage_check" CHECK (
        (prepared_at IS NOT NULL) = (stage >= 'Prepared')
        AND (resumed_at IS NOT NULL) = (stage >= 'Resumed')
        AND num_nonnulls(finished_at, finished_by) = CASE stage WHEN 'Finished' THEN 2 ELSE 0 END
        AND is_open IS NOT DISTINCT FROM nullif(stage <> 'Finished', false)
    )
);

CREATE UNIQUE INDEX "restore_is_open_key" ON "restore"("is_open");

CREATE TABLE "consumer_checkpoint" (
    "consumer" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "number" BIGINT NOT NULL,
    "position" BIGINT NOT NULL,

    CONSTRAINT "consumer_checkpoint_pkey" PRIMARY KEY ("consumer","partition")
);

CREATE TABLE "lost_event" (
    "id" SERIAL NOT NULL,
    "message_id" UUID NOT NULL,
    "published_at" TIMESTAMPTZ(3) NOT NULL,
    "what" TEXT NOT NULL,
    "accrual_id" UUID,
    "line_id" UUID,
    "version" INTEGER,
    "deal_id" UUID,
    "party_id" UUID,
    "amount" TEXT,
    "currency" TEXT,
    "document_id" UUID,
    "reference" TEXT,
    "debt_id" UUID,
    "debt_number" BIGINT,

    CONSTRAINT "lost_event_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "lost_event_message_id_key" ON "lost_event"("message_id");
CREATE INDEX "lost_event_debt_id_idx" ON "lost_event"("debt_id");

CREATE TABLE "published_version" (
    "accrual_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "published_version_pkey" PRIMARY KEY ("accrual_id")
);

-- An event that repeats a lost one takes the version that it had. Any other goes above all that were published.
-- The accrual's own version stays, because imports and the feed compare it with the platform's.
CREATE FUNCTION version_after_restore() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    given integer;
BEGIN
    PERFORM FROM published_version WHERE accrual_id = NEW.accrual_id;
    IF NOT FOUND THEN RETURN NEW; END IF;
    SELECT version INTO given FROM lost_event lost
    WHERE message_id = NEW.message_id
        AND NOT EXISTS (SELECT FROM outbox WHERE accrual_id = lost.accrual_id AND version = lost.version);
    IF given IS NULL THEN
        UPDATE published_version SET version = greatest(version + 1, NEW.version)
        WHERE accrual_id = NEW.accrual_id RETURNING version INTO given;
    END IF;
    NEW.version := given;
    RETURN NEW;
END $$;

CREATE TRIGGER published_version_never_repeats BEFORE INSERT ON "outbox" FOR EACH ROW
    WHEN (NEW.version IS NOT NULL) EXECUTE FUNCTION version_after_restore();

-- A debt that is raised again takes the code that its payer has been told.
CREATE FUNCTION debt_number_after_restore() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.number := coalesce(
        (SELECT max(debt_number) FROM lost_event lost
         WHERE debt_id = NEW.id AND NOT EXISTS (SELECT FROM debt WHERE number = lost.debt_number)),
        NEW.number);
    RETURN NEW;
END $$;

CREATE TRIGGER lost_debt_keeps_its_code BEFORE INSERT ON "debt" FOR EACH ROW
    EXECUTE FUNCTION debt_number_after_restore();

-- Moves a sequence forward, and never back. It runs as the owner, since the service's role may only draw numbers.
CREATE FUNCTION skip_numbers_through(sequence_name text, number bigint) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path FROM CURRENT AS $$
    SELECT setval(format('%I.%I', schemaname, sequencename), number) FROM pg_sequences
    WHERE schemaname = current_schema() AND sequencename = sequence_name AND coalesce(last_value, 0) < number
$$;
