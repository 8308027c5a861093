# The bundled `seabed` model's network and recipe, starting from its weights.
options: {weights: seabed, yolo: mobile, domain_aware: true, int8: true}
