"""Writing files so that a kill, a full disk or a second run never leaves one half-written."""
