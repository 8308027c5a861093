"""Naming in a survey: its animals with their vectors, what people have answered, and the suggestions that follow."""
