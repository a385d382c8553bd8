"""A function for each job, with typed options: all that cli/, web/ and Python users call."""
