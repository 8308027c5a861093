# Wille et al., "Why Domain Matters", section III. The ranges, which the paper leaves out,
# reproduce the scores in the table that its authors published.
format: 1
name: paper
working_size: null  # each file's own size

scores:
  visibility_score:
    tenengrad: {weight: 0.35, log: true, low: 3.9, high: 8.4}
    laplacian_variance: {weight: 0.30, log: true, low: 1.37, high: 5.3}
    rms_contrast: {weight: 0.20, log: false, low: 10.87, high: 46.09}
    high_frequency_energy_ratio: {weight: 0.15, log: false, low: 0.0001, high: 0.0055}
  clutter_score:
    bg_orb_keypoint_density: {weight: 0.45, log: true, low: 0, high: 9.12}
    bg_edge_density: {weight: 0.35, log: true, low: 0, high: 0.047}
    bg_laplacian_abs_mean: {weight: 0.20, log: true, low: 0.647, high: 2.222}

# The first rule that holds gives the level.
factors:
  visibility:
    - low: visibility_score < 0.35
    - high: visibility_score > 0.65
    - moderate: otherwise
  illumination:
    - dark: median_luminance < 100
    - bright: median_luminance > 130
    - dark: underexposure_ratio > 0.0001 and overexposure_ratio <= 0
    - bright: overexposure_ratio > 0.0001 and underexposure_ratio <= 0
    - medium: otherwise
  color:
    - blue: color_distortion > 0.6 and blue_green_ratio > 0.8
    - green: color_distortion > 0.6 and blue_green_ratio < 0.7
    - natural: otherwise
