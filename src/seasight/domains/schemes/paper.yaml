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

# For users' own depth maps, in any unit. These rules are Seasight's, set by the geometry of a level seabed.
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
