title: Domain-aware training on URPC
seeds: [1, 2, 3]
options: {preset: nano, yolo: mobile, epochs: 20}
configurations:
  Plain: {}
  Domain-aware: {domain_aware: true}
