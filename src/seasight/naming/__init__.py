"""Species from a few examples: crops to vectors, vectors to names, and what to ask a person next."""
