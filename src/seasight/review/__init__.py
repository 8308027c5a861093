"""The review page: a server on this computer alone, whose routes only call `Survey`."""
