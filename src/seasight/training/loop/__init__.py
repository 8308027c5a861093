"""The training loop: a step, the schedule, and validation."""
