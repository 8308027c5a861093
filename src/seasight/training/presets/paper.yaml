# Lateef and Abdul Jabbar's three-stage detector.
options:
  enhance: true
  branch: resnet50
  attention: true
  refiner: true
  refiner_filter: 0.5
  nms_iou: 0.45
  optimiser: sgd
  epochs: 300
  batch: 16
  windows: false
  int8: true
