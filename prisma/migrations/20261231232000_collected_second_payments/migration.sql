-- The debt of a second payment is posted as an opening one, but is new, so nobody can have demanded it.
CREATE OR REPLACE FUNCTION collect_new_debt() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.is_collected := NOT EXISTS (SELECT FROM operating_mode WHERE mode = 'shadow') AND (NEW.deal_id IS NOT NULL OR EXISTS (
        SELECT FROM opening_balance balance JOIN proposal ON proposal.id = balance.proposal_id
        WHERE balance.id = NEW.id AND proposal.conflict_id IS NOT NULL));
    RETURN NEW;
END $$;
