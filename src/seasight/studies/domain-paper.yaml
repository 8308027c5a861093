# Wille et al.'s protocol: YOLO26n, 50 epochs, batches of 16, 640 pixels, an 80/10/10 split, their domain labels.
# Give DUO, RUOD or your own data set as --data.
title: YOLO26n across domains
seeds: [0]
split: [80, 10, 10]
scheme: paper
conf: 0.5
options:
  preset: nano
  yolo: yolo26n
  epochs: 50
  batch: 16
  image_size: 640
  windows: false
configurations:
  YOLO26n: {}
