BEGIN;

-- The entries by which a refund takes credit back from a debt have its document too, and are no part of its amount.
CREATE OR REPLACE VIEW journal_transfer AS
SELECT id, CASE kind WHEN 'Refunded' THEN 'Out' ELSE 'In' END::direction AS direction, party_id,
    CASE kind WHEN 'Refunded' THEN (SELECT sum(amount_minor)::bigint FROM ledger_entry WHERE document_id = entry.id AND kind = 'Refunded')
        ELSE amount_minor END AS amount_minor,
    currency, document_date AS paid_on, reference, debt_id, recorded_by,
    EXISTS (SELECT FROM ledger_entry WHERE reverses_id = entry.id) AS reversed
FROM ledger_entry entry WHERE kind = 'PaymentReceived' OR (kind = 'Refunded' AND document_id = id);

COMMIT;
