# One of Ultralytics' networks, with nothing added.
options: {yolo: yolov8n}
