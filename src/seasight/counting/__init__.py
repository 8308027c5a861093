"""From detections to counts, and how far to trust them."""
