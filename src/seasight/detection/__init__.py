"""Model folders, and running them."""
