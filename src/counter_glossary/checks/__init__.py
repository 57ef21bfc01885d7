"""Small functions that yield findings."""
