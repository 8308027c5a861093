"""Training stage 3 of the three-stage detector. It loads LightGBM."""
