site_name: Counter Glossary
# site_url: https://example.org/glossary/    # turns on link previews and the sitemap
# repo_url: https://github.com/you/glossary  # adds "Report an error" to every page
docs_dir: content
plugins:
  - counter-glossary
extra:
  # Where `update` and `--quote` download from.
  rules_page: https://magic.wizards.com/en/rules
  bulk_listing: https://api.scryfall.com/bulk-data
