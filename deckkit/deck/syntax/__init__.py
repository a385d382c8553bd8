"""YAML files to values that know their lines, typed and checked by a schema."""
