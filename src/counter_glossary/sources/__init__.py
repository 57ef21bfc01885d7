"""Outside formats to records: the rulebook, cards, rulings and their downloads."""
