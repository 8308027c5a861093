"""Domain labels (Wille et al., "Why Domain Matters", section III): measurements, and schemes that grade them."""
