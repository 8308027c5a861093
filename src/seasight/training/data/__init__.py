"""What a network learns from: stored images, and the augmented batches that are drawn from them."""
