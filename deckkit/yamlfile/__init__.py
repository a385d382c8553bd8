"""YAML files: reading them with positions, checking them against a schema, and writing them."""
