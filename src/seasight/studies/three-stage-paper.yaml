# Lateef and Abdul Jabbar's protocol and ablation: 640 pixels, batches of 16, SGD at 0.01, 300 epochs, five seeds.
# Give SUIM as --data. These 25 runs need a GPU; for fewer or shorter ones, change a copy of this file.
title: The three-stage detector, stage by stage
seeds: [42, 123, 456, 789, 101112]
options:
  preset: paper
  epochs: 300
  int8: false
configurations:
  YOLOv8n: {enhance: false, branch: none, attention: false, refiner: false}
  + MSRCR: {branch: none, attention: false, refiner: false}
  + ResNet-50: {attention: false, refiner: false}
  + CBAM: {refiner: false}
  + LightGBM: {}
