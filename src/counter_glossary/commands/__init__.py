"""One module a command, each reading as its list of steps."""
