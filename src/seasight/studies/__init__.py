"""Configurations over seeds. The YAML files are the two papers' protocols."""
