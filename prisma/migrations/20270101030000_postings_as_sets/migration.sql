-- A posting writes thousands of rows in one statement. What can be checked for all of them at once now is.

BEGIN;

DROP TRIGGER entry_is_postable ON ledger_entry;
DROP TRIGGER debt_signals_collection ON debt;

-- A close takes this lock alone, so it either sees the entries or is seen by them.
CREATE FUNCTION share_ledger() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(hashtextextended('ledger', 0));
    RETURN NULL;
END $$;

CREATE TRIGGER entries_share_ledger BEFORE INSERT ON ledger_entry FOR EACH STATEMENT EXECUTE FUNCTION share_ledger();

-- A plan is kept for sets of any size, so each row is looked up by its key, and nothing is compiled.
CREATE OR REPLACE FUNCTION require_entry_is_postable() RETURNS trigger LANGUAGE plpgsql SET jit = off AS $$
BEGIN
    PERFORM require(NOT EXISTS (SELECT FROM ledger_period WHERE last_day >= (SELECT min(posted_on) FROM added)),
            'A closed month takes no entry', TG_NAME),
        require(NOT EXISTS (SELECT FROM added WHERE debt_id IS NOT NULL AND (
            SELECT (recipient_id, currency) = (added.party_id, added.currency) FROM debt WHERE id = added.debt_id) IS NOT TRUE),
            'An entry has its debt''s party and currency', TG_NAME),
        require(NOT EXISTS (SELECT FROM added WHERE reverses_id IS NOT NULL AND (
            SELECT kind <> 'Reversal' AND posted_on <= added.posted_on
                AND (number < added.number OR id NOT IN (SELECT id FROM added))
                AND (amount_minor, currency, party_id, credit) = (added.amount_minor, added.currency, added.party_id, added.debit)
                AND added.credit = CASE kind WHEN 'Withheld' THEN 'Credit' ELSE debit END
            FROM ledger_entry WHERE id = added.reverses_id) IS NOT TRUE),
            'A reversal is the opposite of an earlier entry', TG_NAME);
    RETURN NULL;
END $$;

CREATE TRIGGER entry_is_postable AFTER INSERT ON ledger_entry REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION require_entry_is_postable();

CREATE OR REPLACE FUNCTION signal_debtor() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO collection_signal (party_id) SELECT DISTINCT recipient_id FROM written WHERE is_collected;
    RETURN NULL;
END $$;

CREATE TRIGGER new_debt_signals_collection AFTER INSERT ON debt REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION signal_debtor();
CREATE TRIGGER debt_signals_collection AFTER UPDATE ON debt REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION signal_debtor();

-- Counters are compared with the journal at the commit, and only a row's trigger can wait for that. So each statement leaves
-- one row here, and the first of their triggers takes them all, and checks each debt and credit once.
DROP TRIGGER debt_follows_journal ON debt;
DROP TRIGGER credit_follows_journal ON ledger_credit;
DROP TRIGGER entry_is_projected ON ledger_entry;
DROP TRIGGER withholding_is_reserved ON withholding;
DROP FUNCTION require_entry_is_projected;

CREATE UNLOGGED TABLE "ledger_check" (
    "id" BIGSERIAL NOT NULL,
    "constraint_name" TEXT NOT NULL,
    "debt_ids" UUID[],
    "credit_ids" UUID[],

    CONSTRAINT "ledger_check_pkey" PRIMARY KEY ("id")
);

-- Its argument names the constraint. This and the check run as the owner, so that no writer needs a right to the table.
CREATE FUNCTION queue_ledger_check() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path FROM CURRENT AS $$
DECLARE
    debts uuid[];
    credits uuid[];
BEGIN
    CASE TG_TABLE_NAME
        WHEN 'debt' THEN debts := ARRAY(SELECT id FROM written);
        WHEN 'withholding' THEN debts := ARRAY(SELECT debt_id FROM written);
        WHEN 'ledger_credit' THEN credits := ARRAY(SELECT id FROM written);
        WHEN 'ledger_entry' THEN
            SELECT array_agg(debt_id) FILTER (WHERE debt_id IS NOT NULL), array_agg(DISTINCT credit_id) FILTER (WHERE credit_id IS NOT NULL)
            INTO debts, credits FROM written;
    END CASE;
    IF cardinality(debts) > 0 OR cardinality(credits) > 0 THEN
        INSERT INTO ledger_check (constraint_name, debt_ids, credit_ids) VALUES (TG_ARGV[0], debts, credits);
    END IF;
    RETURN NULL;
END $$;

-- The table is empty whenever it is analysed, so a plan would otherwise scan all of it for each statement's row.
CREATE OR REPLACE FUNCTION require_projection_agrees() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT SET jit = off SET enable_seqscan = off AS $$
DECLARE
    checks ledger_check[];
    wrong uuid;
BEGIN
    IF NOT EXISTS (SELECT FROM ledger_check WHERE id = NEW.id) THEN RETURN NULL; END IF;
    WITH taken AS (DELETE FROM ledger_check WHERE id >= NEW.id RETURNING ledger_check)
    SELECT array_agg(ledger_check) INTO checks FROM taken;

    SELECT named.id INTO wrong FROM (SELECT DISTINCT unnest(debt_ids) AS id FROM unnest((SELECT checks))) named
    WHERE (SELECT owed AND repaid AND written_off AND reserved FROM debt_agreement WHERE id = named.id) IS NOT TRUE LIMIT 1;
    IF FOUND THEN
        PERFORM require(false, 'A debt''s counters agree with the journal',
            (SELECT constraint_name FROM unnest(checks) WHERE wrong = ANY (debt_ids) ORDER BY id LIMIT 1));
    END IF;

    SELECT named.id INTO wrong FROM (SELECT DISTINCT unnest(credit_ids) AS id FROM unnest((SELECT checks))) named
    WHERE (SELECT remaining FROM credit_agreement WHERE id = named.id) IS NOT TRUE LIMIT 1;
    IF FOUND THEN
        PERFORM require(false, 'A credit agrees with the journal',
            (SELECT constraint_name FROM unnest(checks) WHERE wrong = ANY (credit_ids) ORDER BY id LIMIT 1));
    END IF;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER projections_agree AFTER INSERT ON ledger_check DEFERRABLE INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION require_projection_agrees();
CREATE TRIGGER ledger_check_is_kept BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_check
    FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse('A check of the ledger is never skipped');

CREATE TRIGGER entry_is_projected AFTER INSERT ON ledger_entry REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION queue_ledger_check('entry_is_projected');
CREATE TRIGGER new_debt_follows_journal AFTER INSERT ON debt REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION queue_ledger_check('debt_follows_journal');
CREATE TRIGGER debt_follows_journal AFTER UPDATE ON debt REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION queue_ledger_check('debt_follows_journal');
CREATE TRIGGER new_credit_follows_journal AFTER INSERT ON ledger_credit REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION queue_ledger_check('credit_follows_journal');
CREATE TRIGGER credit_follows_journal AFTER UPDATE ON ledger_credit REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION queue_ledger_check('credit_follows_journal');
CREATE TRIGGER new_withholding_is_reserved AFTER INSERT ON withholding REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION queue_ledger_check('withholding_is_reserved');
CREATE TRIGGER withholding_is_reserved AFTER UPDATE ON withholding REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION queue_ledger_check('withholding_is_reserved');

COMMIT;
