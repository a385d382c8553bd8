# Your own colours, fonts and layouts go here. For another look, name a bundled theme after extends.
format: 1
extends: kitchen.yaml
