format: 1
id: stored-more
title: More Traits
extends: traits.yaml
mark: M
cards:
  - red: Owns a canoe
