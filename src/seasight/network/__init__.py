"""The PyTorch modules. Importing this package first contains Ultralytics' side effects."""

from seasight.network import contained

contained.import_ultralytics()
