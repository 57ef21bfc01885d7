"""The model to files: pages, addresses, search data, sharing and JSON."""
