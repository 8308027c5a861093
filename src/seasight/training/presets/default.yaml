# A slim YOLO beside DINOv2, which learns from a few hundred images in minutes.
options: {yolo: slim, branch: dinov2, attention: true, frozen: true, image_size: suitable}
on_cuda: {frozen: false}
without_branch: {yolo: yolov8n, attention: false, frozen: false, image_size: 640}
