"""Frozen records: what was written, what was computed, and the glossary that joins them."""
