-- Each subquery has only a key to search by. Given the party too, the planner picks its index while the journal has no
-- statistics, and a party's first balances would take a time that grows with the square of their number.
CREATE OR REPLACE VIEW approved_opening AS
SELECT id, proposal_id, party_id, (
    SELECT (entry.document_id, entry.kind::text, entry.party_id, entry.amount_minor, entry.currency, entry.document_date, entry.reference)
        = (balance.id, 'Opening' || balance.type, balance.party_id, balance.amount_minor, balance.currency, balance.document_date, balance.reference)
    FROM ledger_entry entry WHERE entry.id = balance.id) IS TRUE AS is_posted
FROM opening_balance balance WHERE (SELECT status FROM proposal WHERE proposal.id = proposal_id) = 'Approved';
