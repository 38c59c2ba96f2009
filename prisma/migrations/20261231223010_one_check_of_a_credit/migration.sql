-- Checking a credit sums all of its entries, so a payment that met n debts was checked in n * n steps. An entry now leaves
-- that check to the next one, if the same transaction has posted that to the same credit.

CREATE FUNCTION require_entry_is_projected() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.debt_id IS NOT NULL THEN
        PERFORM require(EXISTS (SELECT FROM debt_agreement WHERE id = NEW.debt_id AND owed AND repaid AND written_off AND reserved),
            'A debt''s counters agree with the journal', TG_NAME);
    END IF;
    IF NEW.credit_id IS NOT NULL AND NOT EXISTS (
        SELECT FROM (SELECT credit_id, xmin AS writer FROM ledger_entry WHERE number > NEW.number ORDER BY number LIMIT 1) next
        WHERE credit_id = NEW.credit_id AND writer = NEW.xmin)
    THEN
        PERFORM require(EXISTS (SELECT FROM credit_agreement WHERE id = NEW.credit_id AND remaining), 'A credit agrees with the journal', TG_NAME);
    END IF;
    RETURN NULL;
END $$;

DROP TRIGGER entry_is_projected ON "ledger_entry";

CREATE CONSTRAINT TRIGGER entry_is_projected AFTER INSERT ON "ledger_entry" INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION require_entry_is_projected();
