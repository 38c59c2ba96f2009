-- Debts that are stored already have had no notice from the service, and are not collected until a person says so.
ALTER TABLE "debt"
    ADD COLUMN "is_collected" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "noticed_minor" BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN "due_on" DATE,
    ADD COLUMN "first_due_on" DATE,
    ADD COLUMN "acknowledged_on" DATE,
    ADD COLUMN "limitation_years" INTEGER NOT NULL DEFAULT 3,
    ADD COLUMN "last_day_to_sue" DATE NOT NULL GENERATED ALWAYS AS (
        (greatest(raised_on, first_due_on, acknowledged_on) + make_interval(years => limitation_years))::date) STORED,
    ADD CONSTRAINT "debt_due_check" CHECK (
        (due_on IS NULL) = (noticed_minor = 0) AND (due_on IS NULL OR first_due_on IS NOT NULL));

CREATE INDEX "debt_last_day_idx" ON "debt"("last_day_to_sue", "number") WHERE (owed_minor > (repaid_minor + written_off_minor));

-- In shadow the old service still deals with debtors, so the cut-over must not write to all of them.
CREATE FUNCTION collect_new_debt() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.is_collected := NEW.deal_id IS NOT NULL AND NOT EXISTS (SELECT FROM operating_mode WHERE mode = 'shadow');
    RETURN NEW;
END $$;

CREATE TRIGGER new_debt_is_collected BEFORE INSERT ON "debt" FOR EACH ROW EXECUTE FUNCTION collect_new_debt();

ALTER TABLE "outbox" ADD COLUMN "step" TEXT;
