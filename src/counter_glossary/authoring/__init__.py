"""Written files to the model: strict YAML, front matter and Markdown extensions."""
