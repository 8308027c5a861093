"""Training and export. Needs the `train` extra."""

import seasight.network  # noqa: F401  (contains Ultralytics before any module here imports it)
