"""The few calls that the command line and Python users make."""
