# The bundled `fish` model's network and recipe, starting from its weights.
options: {weights: fish, yolo: mobile, image_size: 960, domain_aware: true, new_sites: true, int8: true}
