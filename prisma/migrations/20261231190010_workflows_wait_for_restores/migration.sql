-- Temporal is not restored, so its open workflows go on. Their activities take this error for an outage, and try again.
CREATE FUNCTION wait_for_restore() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM restore WHERE stage::text = ANY (TG_ARGV)) THEN
        RAISE EXCEPTION 'The database has lost writes, and this waits for its restore'
            USING ERRCODE = 'object_not_in_prerequisite_state';
    END IF;
    RETURN NULL;
END $$;

-- Every cancellation writes the inbox. It could cancel an accrual whose payout has not been entered again.
CREATE TRIGGER cancellations_wait_for_restore BEFORE INSERT ON "inbox" FOR EACH STATEMENT
    EXECUTE FUNCTION wait_for_restore('Noticed', 'Prepared');

-- Until the lost events are stored, a new one could take a version that has been published.
CREATE TRIGGER events_wait_for_restore BEFORE INSERT ON "outbox" FOR EACH STATEMENT
    EXECUTE FUNCTION wait_for_restore('Noticed');
