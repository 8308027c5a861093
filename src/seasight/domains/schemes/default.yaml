# The paper's factors and formulas, measured at one size, with the ranges fitted to agree with `paper` on
# 1080p frames. Colour needs a real cast, and exposure overrides the median only over much of the frame.
format: 1
name: default
working_size: 960

scores:
  visibility_score:
    tenengrad: {weight: 0.35, log: true, low: 4.64, high: 9.46}
    laplacian_variance: {weight: 0.30, log: true, low: 2.22, high: 6.04}
    rms_contrast: {weight: 0.20, log: false, low: 9.73, high: 46.8}
    high_frequency_energy_ratio: {weight: 0.15, log: false, low: 0.0012, high: 0.0079}
  clutter_score:
    bg_orb_keypoint_density: {weight: 0.45, log: true, low: 1.9, high: 10.45}
    bg_edge_density: {weight: 0.35, log: true, low: 0.0065, high: 0.0974}
    bg_laplacian_abs_mean: {weight: 0.20, log: true, low: 0.575, high: 2.8}

# The first rule that holds gives the level.
factors:
  visibility:
    - low: visibility_score < 0.35
    - high: visibility_score > 0.65
    - moderate: otherwise
  illumination:
    - dark: median_luminance < 100
    - bright: median_luminance > 130
    - dark: underexposure_ratio > 0.25 and overexposure_ratio < 0.1
    - bright: overexposure_ratio > 0.25 and underexposure_ratio < 0.1
    - medium: otherwise
  color:
    - natural: relative_color_distortion < 0.35
    - natural: red_ratio > 1  # a warm scene: water only takes red away
    - blue: blue_green_ratio > 0.85
    - green: otherwise
