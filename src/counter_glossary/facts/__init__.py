"""Records to facts: counter mentions, rule pins and moves between editions."""
