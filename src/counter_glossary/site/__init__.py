"""The glossary to files: pages, the browser's data, JSON, preview images and the offline bundles."""
