# Lateef and Abdul Jabbar's ablation, cut to fit two cores. Nothing here starts from COCO weights, so
# ResNet-50 brings the only pretraining: the last row has a pretrained backbone and no fusion.
title: The three-stage detector on SUIM, stage by stage
seeds: [42, 123, 456]
options: {preset: nano, weights: scratch, epochs: 12, image_size: 256, batch: 16, windows: false}
configurations:
  YOLOv8n: {}
  + MSRCR: {enhance: true}
  + ResNet-50: {enhance: true, branch: resnet50}
  + CBAM: {enhance: true, branch: resnet50, attention: true}
  + LightGBM: {enhance: true, branch: resnet50, attention: true, refiner: true}
  Pretrained, no fusion: {enhance: true, yolo: mobile, weights: null, versus: + MSRCR}
