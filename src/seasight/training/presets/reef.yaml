# The bundled `reef` model's network and recipe, starting from its weights.
options: {weights: reef, yolo: slim, branch: dinov2-short, attention: true, image_size: 384, windows: true}
