"""From annotated images to a trained network. All but `config` needs the `train` extra."""
