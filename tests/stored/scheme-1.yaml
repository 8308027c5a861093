format: 1
name: scheme-1
working_size: 960
scores:
  visibility_score:
    tenengrad:
      weight: 0.35
      log: true
      low: 4.9304
      high: 6.3332
    laplacian_variance:
      weight: 0.3
      log: true
      low: 1.165
      high: 1.5616
    rms_contrast:
      weight: 0.2
      log: false
      low: 15.613
      high: 28.832
    high_frequency_energy_ratio:
      weight: 0.15
      log: false
      low: 2.3761e-05
      high: 0.00011193
  clutter_score:
    bg_orb_keypoint_density:
      weight: 0.45
      log: true
      low: 3.9745
      high: 7.291
    bg_edge_density:
      weight: 0.35
      log: true
      low: 0.00652
      high: 0.0974
    bg_laplacian_abs_mean:
      weight: 0.2
      log: true
      low: 0.73665
      high: 0.85128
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
  - natural: red_ratio > 0.85
  - blue: blue_green_ratio > 0.85
  - green: otherwise
  layout:
  - sparse: object_count <= 4 and foreground_coverage < 0.05 and occlusion < 0.05
  - crowded: object_count >= 12
  - crowded: foreground_coverage > 0.4
  - crowded: occlusion > 0.15
  - moderate: otherwise
  scale:
  - small: small_object_ratio >= 0.5
  - small: mean_object_scale < 0.005
  - large: large_object_ratio >= 0.5
  - large: mean_object_scale > 0.025
  - medium: otherwise
  background:
  - simple: clutter_score < 0.15
  - complex: clutter_score > 0.4
  - textured: otherwise
  orientation:
  - upright: abs(bg_left_right_depth_diff) < 1
  - rotated: abs(bg_left_right_depth_diff) > 2.5
  - tilted: otherwise
  perspective:
  - nadir: abs(bg_top_bottom_depth_diff) < 2 and bg_depth_range_p90_p10 < 3
  - front: abs(bg_top_bottom_depth_diff) > 4
  - front: bg_depth_range_p90_p10 > 5
  - front: brightness_gradient > 50
  - oblique: otherwise
depth_maps:
  orientation:
  - upright: abs(bg_relative_left_right_diff) < 0.12
  - rotated: abs(bg_relative_left_right_diff) > 0.3
  - tilted: otherwise
  perspective:
  - nadir: abs(bg_relative_top_bottom_diff) < 0.25 and bg_relative_range_p90_p10 < 0.45
  - front: abs(bg_relative_top_bottom_diff) > 0.95
  - front: bg_relative_range_p90_p10 > 1.3
  - front: brightness_gradient > 50
  - oblique: otherwise
