-- An audit draws from all grades, and `audited_level` is the graders' level. An item that has that level and no turn
-- was drawn when audits took only agreed grades.
ALTER TABLE items ADD COLUMN audit_turn INTEGER;   -- its place in the order of drawing, from 1
ALTER TABLE items ADD COLUMN drawn_after INTEGER;  -- the last decision that the log had when it was drawn

-- The queue keeps a repository's items together, at the priority of the one that matters most.
ALTER TABLE items ADD COLUMN group_priority INTEGER NOT NULL DEFAULT 0;
UPDATE items SET group_priority = (
    SELECT max(priority) FROM items AS other
    WHERE (other.repository_id, other.rubric) = (items.repository_id, items.rubric) AND other.standing
        AND other.reason != 'correction'
) WHERE standing AND reason NOT IN ('audit', 'correction');
DROP INDEX items_in_order;
CREATE INDEX items_in_order ON items (
    state, group_priority DESC, repository_id, priority DESC, id,
    reason, attribute, votes, frameworks, target, audited_level, audit_turn
);

-- The item that the reviewer had in front of them, if their answer to it also said whether there is an agent.
ALTER TABLE decisions ADD COLUMN asked_on INTEGER REFERENCES items;
