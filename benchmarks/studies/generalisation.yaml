# Does MSRCR, or domain-aware training, make up for a level that training never saw? Read the rows of dark illumination.
title: URPC without its dark images
seeds: [1, 2, 3]
options: {preset: nano, yolo: mobile, epochs: 20}
configurations:
  As many at random: {as_many_as: illumination=dark}
  Held out: {hold_out: illumination=dark}
  Held out, MSRCR: {hold_out: illumination=dark, enhance: true, versus: Held out}
  Held out, domain-aware: {hold_out: illumination=dark, domain_aware: true, versus: Held out}
  Held out, both: {hold_out: illumination=dark, enhance: true, domain_aware: true, versus: Held out}
