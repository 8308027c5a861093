"""The public API: one module per command."""
